// Requests to the server, with the token that the launch gave.

// Not a cookie, which every other port of this host would be sent.
const TOKEN = "kbtools-token";

/** Move a token from the address to this origin's storage. Returns whether there was one. */
export function takeToken() {
  const [, token] = location.hash.match(/^#token=([\w-]+)$/) ?? [];
  if (!token) return false;
  localStorage.setItem(TOKEN, token);
  history.replaceState(null, "", "/");
  return true;
}

/** The status of a save that would overwrite a change made elsewhere. */
export const CHANGED_ELSEWHERE = 412;

/** `status` is 0 if the server did not answer. `body` is all that it said. */
class ApiError extends Error {
  constructor(message, status, body = {}) {
    super(message);
    Object.assign(this, { status, body });
  }
}

/** The Response, or an ApiError. */
export async function request(method, path, { json, signal } = {}) {
  const token = localStorage.getItem(TOKEN);
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const body = JSON.stringify(json);
  let response;
  try {
    response = await fetch(path, { method, headers, body, signal });
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new ApiError("The server does not answer. Is `kbtools serve` still running?", 0);
  }
  if (response.ok) return response;
  const said = await response.json().catch(() => ({}));
  throw new ApiError(said.error ?? response.statusText, response.status, said);
}

export async function get(path, query, options) {
  const address = query ? `${path}?${new URLSearchParams(query)}` : path;
  return (await request("GET", address, options)).json();
}

export async function post(path, json, options) {
  return (await request("POST", path, { json, ...options })).json();
}

/** Wraps `(signal, ...rest) => promise` so that a call drops the one before, which never settles. */
export function latest(work) {
  let running;
  return (...rest) => {
    running?.abort();
    const { signal } = (running = new AbortController());
    return new Promise((resolve, reject) => {
      work(signal, ...rest).then(
        (value) => signal.aborted || resolve(value),
        (error) => signal.aborted || reject(error),
      );
    });
  };
}

/** A chosen File as the server's `Upload`: its name, and its bytes in base 64. */
export function asUpload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/** Hand a Blob to the user as a file. */
export function download(name, blob) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
