// Runs the engine away from the page's thread. api.js is the other end.

import { Engine } from "./engine.js";

/** @type {Promise<Engine> | undefined} */
let loading;
/** The questions that have come, and have been neither answered nor dropped. */
const wanted = new Set();

/** @param {string} lists */
async function load(lists) {
  return new Engine(await (await fetch(lists)).json());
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

addEventListener("message", async ({ data: { id, lists, path, body } }) => {
  if (path === "drop") return void wanted.delete(id);
  wanted.add(id);
  const engine = await (loading ??= load(lists)).catch(() => postMessage({ unloaded: true }));
  if (!engine) return;
  try {
    if (path === "review") postMessage({ id, reply: await review(engine, id, body) });
    else postMessage({ id, reply: path === "game" ? engine.about : engine.suggest(body) });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
  wanted.delete(id);
});
