// Runs the engine away from the page's thread. api.js is the other end.

import { Engine } from "./engine.js";
import { fetchDays } from "./later.js";

/** @type {Promise<Engine> | undefined} */
let loading;
/** The questions that have come, and have been neither answered nor dropped. */
const wanted = new Set();

/** @param {{ lists: string, history?: string }} addresses */
async function load({ lists, history }) {
  const engine = new Engine(await (await fetch(lists)).json());
  try {
    if (history && engine.about.has_history) engine.addDays(await fetchDays(history));
  } catch (error) {
    console.warn(`Wordsieve keeps to its own past answers, as it cannot use ${history}: ${error}`);
  }
  return engine;
}

/**
 * A review is many searches, so other questions may come between its rows, and it may be dropped.
 * @type {(engine: Engine, id: number, request: import("../types.js").ReviewRequest) => Promise<unknown>}
 */
async function review(engine, id, request) {
  const steps = engine.review(request);
  while (wanted.has(id)) {
    const { done, value } = steps.next();
    if (done) return value;
    await new Promise((resume) => setTimeout(resume));
  }
}

addEventListener("message", async ({ data: { id, addresses, path, body } }) => {
  if (path === "drop") return void wanted.delete(id);
  wanted.add(id);
  const engine = await (loading ??= load(addresses)).catch(() => postMessage({ unloaded: true }));
  if (!engine) return;
  try {
    if (path === "review") postMessage({ id, reply: await review(engine, id, body) });
    else postMessage({ id, reply: path === "game" ? engine.about : engine.suggest(body) });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
  wanted.delete(id);
});
