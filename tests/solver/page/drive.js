// Drives the browser's engine for test_engine.py: JSON on standard input, and JSON back.

import { readFileSync } from "node:fs";

import { Engine } from "../../../solver/page/static/engine/engine.js";
import { marksOf } from "../../../solver/page/static/engine/feedback.js";
import { Game } from "../../../solver/page/static/engine/game.js";
import { textOf } from "../../../solver/page/static/engine/messages.js";
import { Search } from "../../../solver/page/static/engine/search.js";

const { lists, english, hints, questions } = JSON.parse(readFileSync(0, "utf8"));
const engine = new Engine(lists);

/** A message as the page words it, followed by any hint that Python adds for the command line. */
const worded = (message) => [textOf(english, message), hints[message.code]].filter(Boolean).join("; ");

/** The engine's advice, with the English text and the empty `boards` that Python's has. */
function suggest(request) {
  const advice = engine.suggest(request);
  for (const fault of [advice.conflict ?? [], advice.doubtful, advice.suspect].flat()) fault.message = worded(fault);
  return { ...advice, notes: advice.messages.map(worded), boards: [] };
}

function review(request) {
  for (const steps = engine.review(request); ;) {
    const { done, value } = steps.next();
    if (done) return { ...value, notes: value.messages.map(worded) };
  }
}

/** The guesses of each answer's game, by always taking the first suggestion. */
function play({ answers, ...switches }, rows = []) {
  const { word } = engine.suggest({ ...switches, rows }).suggestions[0];
  const groups = {};
  for (const answer of answers.filter((answer) => answer !== word)) {
    const [code] = engine.lists.spell(answer).codes(engine.lists.spell(word), 0);
    (groups[marksOf(code, lists.about.length)] ??= []).push(answer);
  }
  const later = Object.entries(groups).flatMap(([marks, some]) =>
    play({ answers: some, ...switches }, [...rows, { word, marks }]),
  );
  return [...(answers.includes(word) ? [[...rows.map((row) => row.word), word]] : []), ...later];
}

/** The figures that one search ranks its words by, and those that another gives them and `words`. */
function weigh({ rows, words, ...switches }) {
  const position = new Game(engine.lists, switches).position(rows);
  const picks = new Search(position).rank(12);
  const ranked = Object.fromEntries(picks.map(({ word, figures }) => [engine.lists.text[word], figures]));
  const search = new Search(position);
  const weighed = Object.fromEntries([...words, ...Object.keys(ranked)].map((word) => [word, search.weigh(word)]));
  return { ranked, weighed };
}

function later({ text, ...request }) {
  const fresh = new Engine(lists);
  fresh.addDays(text);
  return fresh.suggest(request);
}

const paths = { suggest, review, play, weigh, later };
const replies = questions.map(([path, request]) => {
  try {
    return paths[path](request);
  } catch (error) {
    return { error: error.message };
  }
});
process.stdout.write(JSON.stringify(replies));
