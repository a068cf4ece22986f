// Requests to the box, late-loaded styles, and reloading the page.

const PATIENCE_MS = 4000;
const RETRY_MS = 1000;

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

/** @param {string} url @param {object} body */
export function postJson(url, body) {
  const headers = { "Content-Type": "application/json" };
  return fetchJson(url, { method: "POST", headers, body: JSON.stringify(body) });
}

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
