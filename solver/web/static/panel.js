import { $, capitals, make } from "./dom.js";

const count = (number) => number.toLocaleString("en");

function percent(chance) {
  if (chance < 0.001) return "<0.1%";
  if (chance > 0.999 && chance < 1) return ">99.9%";
  return `${(100 * chance).toFixed(1)}%`;
}

function figure({ expected, left, largest, worth }) {
  if (expected !== undefined) return `${expected.toFixed(2)} guesses`;
  if (left !== undefined) return `leaves ${left.toFixed(1)}`;
  if (largest !== undefined) return `at worst ${count(largest)} left`;
  return worth === undefined ? "" : `worth ${worth}`;
}

function show(section, list, items = []) {
  $(section).hidden = !items.length;
  $(`${section} ${list}`).replaceChildren(...items);
}

export function summary(board, advice) {
  const word = capitals(board.game, advice.solution ?? "");
  if (advice.conflict)
    return `No word fits. ${advice.doubtful.length ? "Check the tile with the question mark." : "Check your tiles."}`;
  if (advice.won) return `Solved: ${word}!`;
  if (advice.solution) return `The answer is ${word}.`;
  const left = `${count(advice.remaining)} words left.`;
  return board.tiles.length ? `${left} Click a tile to colour it.` : `${left} Type a guess, or press Suggest.`;
}

export function drawPanel(board, advice, review, onPick) {
  const { game } = board;
  const played = (word) =>
    Object.hasOwn(advice.played, word)
      ? [" ", make("small", {}, "played ", make("time", {}, advice.played[word]))]
      : [];
  const entry = (word, detail) => [
    make("b", {}, capitals(game, word)),
    " ",
    make("small", {}, detail),
    ...played(word),
  ];
  const line = (text) => make("li", {}, text);
  const pick = (suggestion, place) => {
    const properties = { type: "button", onclick: () => onPick(suggestion) };
    const remark =
      suggestion.best && place > 0
        ? [" ", make("small", {}, suggestion.familiar === false ? "best, but less known" : "best")]
        : [];
    return make("li", {}, make("button", properties, ...entry(suggestion.word, figure(suggestion)), ...remark));
  };
  const judged = (row) => {
    const left = `${count(row.before)} → ${count(row.after)}`;
    const cells = [
      capitals(game, row.word),
      left,
      capitals(game, row.best),
      row.cost.toFixed(2),
      `${Math.round(100 * row.luck)}%`,
    ];
    return make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));
  };
  const faults = advice?.conflict ? [advice.conflict, ...advice.doubtful.slice(0, 3)] : [];
  const likeliest = advice && !advice.won ? advice.likeliest.slice(0, 9) : [];

  show(
    "#conflict",
    "ul",
    faults.map(({ message }) => line(message)),
  );
  show("#review", "tbody", review?.rows.map(judged));
  show("#best", "ol", advice?.suggestions.map(pick));
  show(
    "#likeliest",
    "ol",
    likeliest.map(({ word, chance }) => make("li", {}, ...entry(word, percent(chance)))),
  );
  $("#notes").replaceChildren(...(advice?.notes ?? []).map(line));
}
