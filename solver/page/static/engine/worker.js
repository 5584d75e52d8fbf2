// Runs the engine away from the page's thread. api.js is the other end.

import { Engine } from "./engine.js";
import { daysText, fetchDays } from "./later.js";

/** @type {Promise<Engine | void> | undefined} */
let loading;
/** The questions that have come, and have been neither answered nor dropped. */
const wanted = new Set();

/** @param {{ lists: string, history?: string, remembered: string | null }} sources */
async function load({ lists, history, remembered }) {
  const engine = new Engine(await (await fetch(lists)).json());
  /** @type {(source: string, text: string | Promise<string>) => Promise<void>} */
  const add = async (source, text) => {
    try {
      for (const fault of engine.addDays(await text)) console.warn(`Wordsieve skips a row of ${source}: ${fault}`);
    } catch (error) {
      console.warn(`Wordsieve keeps to the past answers that it has, as it cannot use ${source}: ${error}`);
    }
  };
  if (history && engine.about.has_history) {
    if (remembered) await add("the days that it remembered", remembered);
    await add(history, fetchDays(history));
  }
  postMessage({ loaded: true, days: daysText(engine.later) });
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

addEventListener("message", async ({ data: { id, path, body } }) => {
  if (path === "drop") return void wanted.delete(id);
  if (path === "load") return void (loading = load(body).catch(() => postMessage({ unloaded: true })));
  wanted.add(id);
  const engine = await loading;
  if (!engine) return;
  try {
    if (path === "review") postMessage({ id, reply: await review(engine, id, body) });
    else postMessage({ id, reply: path === "game" ? engine.about : engine.suggest(body) });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
  wanted.delete(id);
});
