// Requests to the program. The page's own address holds the token, so relative addresses carry it.

/**
 * A value that cannot be used. `path` leads to it, as `guard[0].speed` does, and may be empty.
 * @typedef {{ message: string, fix: string, path: string }} Problem
 */

/**
 * It rejects if the program has stopped.
 * @param {string} name
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
export function post(name, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/**
 * Each line of a response as JSON, as soon as it has come.
 * @param {Response} response
 * @returns {AsyncGenerator<any>}
 */
export async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const pieces = read.value.split("\n");
    pieces[0] = rest + pieces[0];
    rest = pieces.pop() ?? "";
    for (const line of pieces) yield JSON.parse(line);
  }
}
