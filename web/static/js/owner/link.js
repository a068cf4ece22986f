// The owner's page's link to the box: where this phone stands, and the one thing under way.

import { fetchJson, sleep, withBody } from "../http.js";

const POLL_MS = 700;
const PATIENCE_MS = 120000; // a small Pi is slow to scan, or to check a backup
const STAR_NEEDED = 202;
const NO_REPLY = "The box did not answer. Is this phone on the same Wi-Fi?";

export class OwnerLink {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    /** @type {OwnerStanding | null} */
    this.standing = null;
    this.isInTouch = true;
    /** What the page says while it waits. Empty when nothing is under way. */
    this.doing = "";
    /** @type {OwnerNews | null} */
    this.news = null;
    this.looks = 0;
  }

  async follow() {
    for (;;) {
      if (!document.hidden) await this.look();
      await sleep(POLL_MS);
    }
  }

  /** Resolves to null if the box does not answer. @returns {Promise<OwnerStanding | null>} */
  async look() {
    const number = ++this.looks;
    const reply = await fetchJson("/api/owner").catch(() => ({}));
    const standing = reply.stage ? reply : null;
    if (number === this.looks) {
      this.isInTouch = Boolean(standing);
      this.standing = standing || this.standing;
      this.redraw();
    }
    return standing;
  }

  /** The reply, or an `error`. @param {string} path */
  get(path) {
    return fetchJson(`/api/owner/${path}`, {}, PATIENCE_MS).catch(() => ({ error: NO_REPLY }));
  }

  /**
   * Does one job at a time, and shows what it resolves to or throws.
   * @param {string} doing @param {() => Promise<OwnerNews | void>} job
   */
  async run(doing, job) {
    if (this.doing) return;
    this.tell(null);
    this.doing = doing;
    this.redraw();
    const news = await job().catch((error) => ({ text: error.message, isBad: true }));
    await this.look();
    this.doing = "";
    this.tell(news || null);
    this.redraw();
  }

  /** @param {OwnerNews | null} news */
  tell(news) {
    if (this.news && this.news.file) URL.revokeObjectURL(this.news.file.url);
    this.news = news;
  }

  /** Throws the box's refusal. @param {string} path @param {object} body A Blob goes as it is. */
  async send(path, body = {}) {
    const options = withBody(body instanceof Blob ? "PUT" : "POST", body);
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    const sending = fetch(`/api/owner/${path}`, { ...options, signal: giveUp.signal });
    const reply = await sending.then(whole).catch(() => null);
    clearTimeout(timer);
    if (!reply) throw new Error(NO_REPLY);
    if (!reply.ok) throw new Error((await reply.json()).error);
    return reply;
  }

  /** Sends it again once the star has agreed. @param {string} path @param {object} body */
  async sendWithStar(path, body = {}) {
    let reply = await this.send(path, body);
    while (reply.status === STAR_NEEDED) {
      const standing = await this.until(({ question }) => !question);
      if (standing.stage !== "open") throw new Error("The page has closed, so nothing was done.");
      if (!standing.is_agreed) throw new Error("The star was not pressed, so nothing was done.");
      reply = await this.send(path, body);
    }
    return reply;
  }

  /**
   * Starts something that may take the box away for a while, and resolves to how it went.
   * @param {string} path @param {object} body @returns {Promise<OwnerNews>}
   */
  async runTask(path, body = {}) {
    const idOf = (/** @type {OwnerStanding} */ { task }) => task && task.id;
    const before = idOf(await this.until(() => true));
    // The box may have gone before it could reply.
    await this.sendWithStar(path, body).catch((error) => {
      if (error.message !== NO_REPLY) throw error;
    });
    const ended = await this.until(({ task }) => !task || task.state !== "working");
    if (!ended.task || idOf(ended) === before) throw new Error(NO_REPLY);
    return { text: ended.task.detail, isBad: ended.task.state === "failed" };
  }

  /** @private @param {(standing: OwnerStanding) => boolean} isSo */
  async until(isSo) {
    for (;;) {
      const standing = await this.look();
      if (standing && isSo(standing)) return standing;
      await sleep(POLL_MS);
    }
  }
}

/** Waits for the body too, since the box may go away in the middle of it. @param {Response} reply */
async function whole(reply) {
  return new Response(await reply.blob(), { status: reply.status, headers: reply.headers });
}
