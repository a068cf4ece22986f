// The connection to the box. It assumes that the phone sleeps, Wi-Fi drops and the box restarts.

import { fetchJson, postJson, randomId, sleep } from "./http.js";

const SILENCE_MS = 2500; // the box sends a heartbeat each second
const POLL_MS = 600;
const POLLS_BETWEEN_STREAMS = 8;
const GET_PATIENCE_MS = 1200;
const POST_TRIES = 8;

export const NO_REPLY = "The box did not answer. Try again.";

/** Keeps `view` up to date, by a stream when it can and by polling when it cannot. */
export class Link {
  /** @param {() => void} onChange */
  constructor(onChange, { onlooker = false } = {}) {
    /** @type {View | null} */
    this.view = null;
    /** @type {Catalogue} */
    this.catalogue = { games: [], rules: null };
    this.needsCatalogue = true;
    this.isInTouch = true;
    this.onChange = onChange;
    this.query = onlooker ? "?onlooker" : "";
    /** @type {EventSource | null} */
    this.stream = null;
    this.timer = 0;
    this.epoch = 0; // rises whenever the connection is reset, so that a reply from before is dropped
    // A browser has six connections to a host, so one tab has the stream and the rest poll.
    this.hasYielded = false;
    // eslint-disable-next-line starbox/supported-api -- before iOS 15.4, every tab keeps its stream
    this.tabs = "BroadcastChannel" in window ? new BroadcastChannel("starbox") : null;
    this.listen();
    this.open();
  }

  /** @private */
  listen() {
    document.addEventListener("visibilitychange", () => this.open());
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.lose());
    addEventListener("pagehide", () => this.close());
    addEventListener("pageshow", (event) => {
      if (event.persisted) this.open();
    });
    addEventListener("focus", () => {
      if (this.hasYielded) this.open();
    });
    if (!this.tabs) return;
    this.tabs.addEventListener("message", ({ data }) => {
      if (data !== this.query || document.hidden) return;
      this.hasYielded = true;
      this.poll(0);
    });
  }

  /** @private */
  open() {
    this.close();
    if (document.hidden) return; // iOS would kill the stream without a word
    this.hasYielded = false;
    this.needsCatalogue = true;
    // eslint-disable-next-line starbox/supported-api -- null where it is missing
    if (this.tabs) this.tabs.postMessage(this.query);
    let isFirst = true;
    const heard = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.lose(), SILENCE_MS);
    };
    heard();
    this.stream = new EventSource(`/api/events${this.query}`);
    this.stream.addEventListener("heartbeat", heard);
    this.stream.onerror = () => this.poll(isFirst ? 0 : POLLS_BETWEEN_STREAMS);
    this.stream.onmessage = ({ data }) => {
      heard();
      this.take(JSON.parse(data), isFirst);
      isFirst = false;
    };
  }

  /**
   * A move, tied to what its action means just now.
   * @param {string} action @param {unknown} value @returns {Move}
   */
  move(action, value) {
    const { actions, step } = /** @type {View} */ (this.view);
    const offer = actions.find((each) => each.action === action);
    return offer && offer.about ? { action, value, about: offer.about } : { action, value, step };
  }

  /** Resolves to the box's refusal, or to null. The id makes it safe to send again. @param {Move} move */
  async act(move, tries = POST_TRIES) {
    const refusal = await this.post("/api/act", { ...move, id: randomId() }, tries);
    return refusal && refusal.error;
  }

  /**
   * Joins, or claims a seat. The stream must be opened anew, with the cookie.
   * @param {"join" | "claim"} route @param {{name: string, id: string, if_known?: string}} body
   */
  async sit(route, body) {
    this.close();
    const refusal = await this.post(`/api/${route}`, body, POST_TRIES);
    this.open();
    return refusal;
  }

  /** Asks for the view, for when a refusal shows that the table has moved on. */
  async refresh() {
    const view = await fetchJson(`/api/view${this.query}`).catch(() => null);
    if (view && !view.error) this.take(view, false);
  }

  /**
   * @private @param {string} url @param {object} body @param {number} tries
   * @returns {Promise<{error: string, known?: string} | null>}
   */
  async post(url, body, tries) {
    for (let attempt = 1; attempt <= tries; attempt++) {
      if (attempt > 1) await sleep(POLL_MS);
      const reply = await postJson(url, body).catch(() => null);
      if (!reply) continue;
      if (reply.error) return reply;
      this.take(reply, false);
      return null;
    }
    return { error: NO_REPLY };
  }

  /** @private */
  lose() {
    this.setInTouch(false);
    this.poll(POLLS_BETWEEN_STREAMS);
  }

  /** @private @param {number} polls How many there have been since a stream was last tried. */
  async poll(polls) {
    this.close();
    const { epoch, view: viewBefore } = this;
    const nextAt = performance.now() + POLL_MS;
    const view = await fetchJson(`/api/view${this.query}`, {}, GET_PATIENCE_MS).catch(() => null);
    if (epoch !== this.epoch) return;
    const isHeard = Boolean(view && !view.error);
    if (isHeard) this.take(view, this.view === viewBefore);
    else this.setInTouch(false);
    if (isHeard && !this.hasYielded && polls >= POLLS_BETWEEN_STREAMS) {
      this.open();
      return;
    }
    const next = () => this.poll(isHeard ? polls + 1 : POLLS_BETWEEN_STREAMS);
    this.timer = setTimeout(next, nextAt - performance.now());
  }

  /** @private */
  close() {
    this.epoch++;
    clearTimeout(this.timer);
    if (this.stream) this.stream.close();
    this.stream = null;
  }

  /**
   * Replies and events can cross, so an older view is dropped unless it is known to be fresh.
   * @private @param {View} view @param {boolean} isFresh
   */
  take(view, isFresh) {
    if (isFresh || !this.view || view.version >= this.view.version) {
      this.view = { ...view, receivedAt: performance.now() };
    }
    if (this.needsCatalogue) this.fetchCatalogue();
    this.setInTouch(true);
  }

  /** Done after each lost connection, when the box may have been upgraded. @private */
  async fetchCatalogue() {
    this.needsCatalogue = false;
    const catalogue = await fetchJson("/api/games").catch(() => null);
    if (catalogue && catalogue.games) {
      this.catalogue = catalogue;
      this.onChange();
    } else {
      setTimeout(() => this.fetchCatalogue(), SILENCE_MS);
    }
  }

  /** @private @param {boolean} isInTouch */
  setInTouch(isInTouch) {
    this.isInTouch = isInTouch;
    this.onChange();
  }
}
