/**
 * To four decimals, with a half going to the even digit, as in Python.
 * @param {number} value
 */
export function rounded(value) {
  const scaled = value * 10_000;
  const below = Math.floor(scaled);
  return (scaled - below === 0.5 ? below + (below % 2) : Math.round(scaled)) / 10_000;
}

/**
 * The indices of the `count` lowest finite costs, in rising order of index. Ties go to the earlier.
 * @type {(costs: Float64Array, count: number) => number[]}
 */
export function least(costs, count) {
  const bar = costs.slice().sort()[Math.min(count, costs.length) - 1];
  let equals = count - costs.reduce((below, cost) => below + Number(cost < bar), 0);
  const found = [];
  for (let n = 0; n < costs.length; n++) {
    if (costs[n] < bar || (costs[n] === bar && bar < Infinity && equals-- > 0)) found.push(n);
  }
  return found;
}

/**
 * The `count` guesses with the lowest finite costs, lowest first. Ties go to the earlier.
 * @type {(guesses: number[], costs: Float64Array, count: number) => number[]}
 */
export function cheapest(guesses, costs, count) {
  return least(costs, count)
    .sort((a, b) => costs[a] - costs[b])
    .map((n) => guesses[n]);
}
