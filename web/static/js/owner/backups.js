// Downloading a backup or a deck, and restoring a backup.

import { h } from "../dom.js";
import { tapButton } from "../forms.js";
import { PIECE_BYTES } from "../http.js";
import { counted } from "../parts.js";
import { Fetched, item } from "./parts.js";

const DAMAGED =
  "Your file is ready, but a part of what the box holds was damaged. See Check-up, and keep " +
  "any older backup.";
/** @type {["people" | "hollywood", string][]} */
const KINDS = [
  ["people", "question"],
  ["hollywood", "Hollywood card"],
];

export class BackupsScreen {
  /** @param {OwnerLink} link */
  constructor(link) {
    this.link = link;
    /** @type {Fetched<OwnerContents>} */
    this.contents = new Fetched(link, "contents");
  }

  draw() {
    /** @param {Event} event */
    const onchange = ({ target }) => {
      const { files } = /** @type {HTMLInputElement} */ (target);
      if (files && files.length) this.restore(files[0]);
    };
    const backUp = () => this.download("backup", {}, `starbox-${today()}.zip`);
    return [
      h("p.aside", "A backup is a file of your players, past games, decks and settings."),
      tapButton("Download a backup", backUp, { class: "primary" }),
      h("label.button.file", "Restore a backup", h("input", { type: "file", onchange })),
      h("h2.caption", "Your decks, as sheets"),
      this.contents.draw(({ decks }) => {
        if (decks.length === 0) return h("p.aside", "You have no decks of your own yet.");
        return h(
          "ul.items",
          decks.map((deck) => this.deckItem(deck)),
        );
      }),
    ];
  }

  /** @private @param {OwnerContents["decks"][0]} deck */
  deckItem(deck) {
    const buttons = KINDS.filter(([game]) => deck[game]).map(([game, noun]) => {
      const cards = counted(deck[game], noun);
      const save = () =>
        this.download("sheet", { deck: deck.name, game }, `${deck.name}-${game}.csv`);
      return tapButton(`Download ${cards}`, save, {
        "aria-label": `Download ${cards} of ${deck.name}`,
      });
    });
    return item(deck.name, null, buttons);
  }

  /** @private @param {string} path @param {object} body @param {string} name */
  download(path, body, name) {
    this.link.run("Making the file…", async () => {
      const reply = await this.link.sendWithStar(path, body);
      const url = URL.createObjectURL(await reply.blob());
      const isBad = Number(reply.headers.get("Backup-Faults")) > 0;
      return { text: isBad ? DAMAGED : "Your file is ready.", isBad, file: { url, name } };
    });
  }

  /** @private @param {File} file */
  restore(file) {
    const { link } = this;
    link.run("Checking the backup…", async () => {
      await link.send("upload", { size: file.size });
      // Whole and at once: Android may not let a file from Drive be read in parts.
      const bytes = await new Response(file).blob();
      for (let at = 0; at < bytes.size; at += PIECE_BYTES) {
        await link.send(`upload/${at}`, bytes.slice(at, at + PIECE_BYTES));
      }
      const { warning } = await (await link.send("upload/check")).json();
      if (warning) link.tell({ text: warning, isBad: true });
      link.doing = "The box starts again to take the backup.";
      return link.runTask("restore");
    });
  }
}

/** By the phone's clock, which is likelier to be right than the box's. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
