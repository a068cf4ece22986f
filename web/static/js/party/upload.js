// Sending a sheet to the box, and following it while the box reads it.

import { PIECE_BYTES, randomId, sleep } from "../http.js";
import { ask } from "./parts.js";

const POLL_MS = 500;

/** This phone's one upload. */
export class Upload {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    /** @type {UploadedSheet | null} */
    this.sheet = null;
    this.error = "";
    this.isBusy = false;
    this.drops = 0; // a reply from before the latest is stale
  }

  /** Picks up a sheet that the box still has from before a reload. */
  resume() {
    return this.work(() => this.request("GET", "sheet"));
  }

  /** Needs the star's permit. @param {Blob} file */
  send(file) {
    return this.work(async () => {
      let isGoing = await this.request("POST", "sheet", { id: randomId(), size: file.size });
      while (isGoing && this.sheet && this.sheet.stage === "receiving") {
        const { received } = this.sheet;
        const piece = file.slice(received, received + PIECE_BYTES);
        isGoing = await this.request("PUT", this.naming(`sheet/${received}`), piece);
      }
    });
  }

  /** @param {Partial<SheetHints>} hints Those that change. */
  readAgain(hints) {
    const all = { ...(this.sheet && this.sheet.hints), ...hints };
    return this.work(() => this.request("POST", this.naming("sheet/read"), all));
  }

  /** @param {boolean} replace Whether a card replaces one that has another answer. */
  add(replace) {
    return this.work(() => this.request("POST", this.naming("sheet/add"), { replace }));
  }

  /** It may be called in the middle of any other job, which then ends. */
  drop() {
    this.drops += 1;
    this.isBusy = false;
    return this.work(() => this.request("DELETE", this.naming("sheet")));
  }

  /** With the upload's id, so that a late request does nothing to the next. @private @param {string} path */
  naming(path) {
    return `${path}?id=${encodeURIComponent(this.sheet ? this.sheet.id : "")}`;
  }

  /**
   * Does one job at a time, then waits while the box reads the sheet.
   * @private @param {() => Promise<unknown>} job
   */
  async work(job) {
    if (this.isBusy) return;
    const { drops } = this;
    const isWanted = () => drops === this.drops;
    this.isBusy = true;
    this.error = "";
    await job();
    while (isWanted() && !this.error && this.sheet && this.sheet.stage === "reading") {
      await sleep(POLL_MS);
      if (isWanted()) await this.request("GET", "sheet");
    }
    if (isWanted()) this.isBusy = false;
    this.redraw();
  }

  /** @private @param {string} method @param {string} path @param {object} [body] */
  async request(method, path, body) {
    const { drops } = this;
    const reply = await ask(method, path, body);
    if (drops !== this.drops) return false;
    if (reply.error) this.error = reply.error;
    else this.sheet = reply.sheet;
    this.redraw();
    return !reply.error;
  }
}
