// Requests to the box, late-loaded styles, and reloading the page.

const PATIENCE_MS = 4000;
const RETRY_MS = 1000;

export const PIECE_BYTES = 256 * 1024; // a file is sent in pieces of this size

let isReloading = false;

/** @param {number} ms */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** Plain HTTP has no `crypto.randomUUID`. */
export function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Only once, because a second call would start the load again. */
function reloadPage() {
  if (!isReloading) location.reload();
  isReloading = true;
}

/** A browser never tries a failed import again, so only a reload can mend one. */
export function reloadWhenInTouch() {
  setTimeout(() => fetchJson("/api/address").then(reloadPage, reloadWhenInTouch), RETRY_MS);
}

/** Resolves once the stylesheet is in use. @param {"honours" | "party"} name */
export function loadStyles(name) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = `/assets/${document.body.dataset.version}/css/${name}.css`;
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
  });
}

/**
 * The options of a request. A Blob goes as it is, and any other body as JSON.
 * @param {string} method @param {object} [body] @returns {RequestInit}
 */
export function withBody(method, body) {
  if (body instanceof Blob) {
    return { method, headers: { "Content-Type": "application/octet-stream" }, body };
  }
  return { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

/** @param {string} url @param {object} body */
export const postJson = (url, body) => fetchJson(url, withBody("POST", body));

/**
 * Also reloads the page if the reply shows that the box now has another version of it.
 * @param {string} url @param {RequestInit} options
 */
export async function fetchJson(url, options = {}, patienceMs = PATIENCE_MS) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  try {
    const reply = await fetch(url, { ...options, signal: giveUp.signal });
    const version = reply.headers.get("Page-Version");
    if (version && version !== document.body.dataset.version) reloadPage();
    return await reply.json();
  } finally {
    clearTimeout(timer);
  }
}
