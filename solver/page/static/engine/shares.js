// How often the daily answer is an original-list word, a new word or a repeat, by recent days.

export const [ORIGINAL, NEW, REPEAT] = [0, 1, 2];
export const YEAR = 365.25;

const HALF_LIVES = [180, 60, 20, 7];
const [SCORE_HALF_LIFE, GAP_HALF_LIFE, PRIOR_DAYS] = [30, 10, 2];
const LONG_RUN = [0.4, 0.35, 0.25];
const WINDOW = 3 * HALF_LIVES[0];

export const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * Each kind's chance on a day, given the earlier days with their kinds, in order.
 * @type {(day: number, kinds: [day: number, kind: number][]) => number[]}
 */
export function sharesOn(day, kinds) {
  const [counts, scores] = [HALF_LIVES.map(() => [0, 0, 0]), HALF_LIVES.map(() => 0)];
  const recent = kinds.slice(-WINDOW);
  for (const [, kind] of recent) {
    for (const [i, forecast] of forecastsOf(counts).entries()) {
      scores[i] = scores[i] * 0.5 ** (1 / SCORE_HALF_LIFE) + Math.log(forecast[kind]);
      counts[i][kind]++;
      counts[i] = counts[i].map((n) => n * 0.5 ** (1 / HALF_LIVES[i]));
    }
  }
  const [weights, forecasts] = [scores.map((score) => Math.exp(score - Math.max(...scores))), forecastsOf(counts)];
  const missing = recent.reduce(
    (before, [then], n) => before * 0.5 ** (1 / GAP_HALF_LIFE) + (recent[n + 1]?.[0] ?? day) - then - 1,
    0,
  );
  const kept = 0.5 ** (missing / YEAR);
  return LONG_RUN.map((usual, kind) => {
    const mixed = sum(weights.map((weight, i) => weight * forecasts[i][kind]));
    return (kept * mixed) / sum(weights) + (1 - kept) * usual;
  });
}

/** @param {number[][]} counts */
function forecastsOf(counts) {
  let longer = LONG_RUN;
  return counts.map((count) => {
    longer = longer.map((share, kind) => (count[kind] + PRIOR_DAYS * share) / (sum(count) + PRIOR_DAYS));
    return longer;
  });
}
