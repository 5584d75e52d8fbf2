/** @import { Replies, Requests } from "./types.js" */

import { hostsHistory } from "./place.js";
import { say } from "./say.js";

const PATIENCE_MS = 20000;
const GATEWAY_FAULTS = [429, 502, 503, 504]; // from a proxy, while the server is busy or away

/** The solver did not answer, and may do so later. */
export class Unreachable extends Error {}

// A page that has no server behind it names the lists that its own engine plays from.
const lists = addressIn("wordsieve-lists");
const history = hostsHistory() ?? addressIn("wordsieve-history");

/** @param {string} name */
function addressIn(name) {
  const address = document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
  return address ? new URL(address, location.href).href : undefined;
}

/**
 * Ask the solver. A failure is an Error whose message is fit to show, unless `signal` caused it.
 * @template {keyof Requests} Path
 * @param {Path} path
 * @param {Requests[Path]} [body]
 * @param {AbortSignal} [signal] Lets the solver drop a question that is no longer wanted.
 * @returns {Promise<Replies[Path]>}
 */
export async function ask(path, body, signal) {
  signal?.throwIfAborted();
  return /** @type {Replies[Path]} */ (await (lists ? askEngine(path, body, signal) : askServer(path, body, signal)));
}

/** @type {(path: string, body: unknown, signal?: AbortSignal) => Promise<unknown>} */
async function askServer(path, body, signal) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), PATIENCE_MS);
  signal?.addEventListener("abort", () => asking.abort());
  let response, reply;
  try {
    response = await fetch(`api/${path}`, { ...(body ? post : {}), signal: asking.signal });
    if (GATEWAY_FAULTS.includes(response.status)) throw new Unreachable();
    reply = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Unreachable(say("unreachable"));
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Error(say("refused", { reason: reply.detail?.[0]?.msg ?? response.status }));
  return reply;
}

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, { resolve: (reply: unknown) => void, reject: (error: unknown) => void }>} */
const waiting = new Map();
let asked = 0;
let starts = 0;

/** @type {(path: string, body: unknown, signal?: AbortSignal) => Promise<unknown>} */
function askEngine(path, body, signal) {
  const engine = (worker ??= startEngine());
  const id = ++asked;
  return new Promise((resolve, reject) => {
    waiting.set(id, { resolve, reject });
    engine.postMessage({ id, path, body });
    signal?.addEventListener("abort", () => {
      if (waiting.delete(id)) engine.postMessage({ id, path: "drop" });
      reject(signal.reason);
    });
  });
}

/** If its code or its lists do not arrive, the next question starts another, which gets more time. */
function startEngine() {
  const address = new URL("engine/worker.js", import.meta.url).href;
  const engine = new Worker(address, { type: "module" });
  const stop = () => {
    clearTimeout(timer);
    engine.terminate();
    worker = undefined;
    for (const { reject } of waiting.values()) reject(new Unreachable(say("not_loaded")));
    waiting.clear();
  };
  const timer = setTimeout(stop, PATIENCE_MS * ++starts);
  const fail = () => {
    stop();
    tellBoot([address, lists]);
  };
  engine.addEventListener("error", fail);
  engine.addEventListener("message", ({ data: { id, reply, error, unloaded, loaded, days } }) => {
    if (unloaded) fail();
    else if (loaded) {
      clearTimeout(timer);
      tellBoot([]);
      if (days) remembered(days);
    } else if (error) waiting.get(id)?.reject(new Error(error));
    else waiting.get(id)?.resolve(reply);
    waiting.delete(id);
  });
  engine.postMessage({ path: "load", body: { lists, history, remembered: remembered() } });
  return engine;
}

/**
 * The host may have a newer version in place of these files, which only a reload can find.
 * @param {unknown[]} failed
 */
function tellBoot(failed) {
  dispatchEvent(new CustomEvent("wordsieve-engine", { detail: failed }));
}

/**
 * The days that this browser has read from the history's address, as a `date,word` table.
 * @param {string} [days] Replaces them.
 */
function remembered(days) {
  try {
    if (days) localStorage.setItem(`wordsieve days ${history}`, days);
    return localStorage.getItem(`wordsieve days ${history}`);
  } catch {
    return null; // a frame may be denied storage
  }
}
