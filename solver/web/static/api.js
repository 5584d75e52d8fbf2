const PATIENCE_MS = 20000;

/** Ask the solver. A failure is an Error whose message is fit to show. */
export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, reply;
  try {
    response = await fetch(`api/${path}`, { ...(body && post), signal: AbortSignal.timeout(PATIENCE_MS) });
    reply = await response.json();
  } catch {
    throw new Error("The server cannot be reached. Your board is kept; try again once it is back.");
  }
  if (!response.ok) throw new Error(`The server refused: ${reply.detail?.[0]?.msg ?? response.status}`);
  return reply;
}
