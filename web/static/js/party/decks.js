// Bringing a sheet, and removing a deck. Each needs its own press of the star.

import { h } from "../dom.js";
import { field, tapButton } from "../forms.js";
import { counted } from "../parts.js";
import { recall, remember } from "../storage.js";
import { ask, playButton, problem, waitingForStar } from "./parts.js";
import { resetReport, sheetReport } from "./report.js";
import { Upload } from "./upload.js";

const USUAL_NAME = "family";
const MOST_BYTES_READ = 21 * 1024 * 1024; // more than the box takes, so it refuses a file that is cut

/** @type {{name: string, rows: string}} */
let typed = recall("sheet") || { name: "", rows: "" };
/** @type {{name: string, content: Promise<Blob | null>} | null} */
let file = null;
/** @type {{deck: string, content: Blob} | null} What will be sent once the star agrees. */
let waiting = null;
/** @type {Upload | null} */
let theUpload = null;
let error = "";
let isRemoving = false;

/** @param {Player} player */
function uploadOf(player) {
  if (!theUpload) {
    theUpload = new Upload(player.redraw);
    theUpload.resume();
  }
  return theUpload;
}

/** Call with each view: does what the star has agreed to. @param {View} view @param {Player} player */
export function usePermit({ permit }, player) {
  if (!permit) isRemoving = false;
  if (permit && permit.action === "remove_deck" && !isRemoving) remove(permit.deck, player);
  const maySend = permit && permit.action === "bring_sheet";
  if (maySend && waiting && waiting.deck === permit.deck && !uploadOf(player).isBusy) {
    const { content } = waiting;
    waiting = null;
    resetReport();
    uploadOf(player).send(content);
  }
}

/** @param {string} deck @param {Player} player */
async function remove(deck, player) {
  isRemoving = true;
  const reply = await ask("DELETE", `decks/${encodeURIComponent(deck)}`);
  player.tell(reply.error || `Removed the deck “${deck}”.`);
  player.redraw();
}

/** @param {View} view @param {Player} player */
export function decks(view, player) {
  const upload = uploadOf(player);
  if (upload.sheet) return uploaded(upload.sheet, upload, player);
  const starWanted = waitingForStar(["bring_sheet", "remove_deck"], view, player);
  return starWanted || [sheetForm(player), ownDecks(player)];
}

/** @param {UploadedSheet} sheet @param {Upload} upload @param {Player} player */
function uploaded(sheet, upload, player) {
  const { stage, report, received, size, deck } = sheet;
  const putAway = tapButton("Put this sheet away", () => upload.drop(), { class: "quiet" });
  if (upload.isBusy && !report) {
    const percent = Math.floor((100 * received) / size);
    const doing = stage === "receiving" ? `Sending… ${percent}%` : "The box is reading it…";
    return h(".star-wanted", h("p.hint", { role: "status" }, doing), putAway);
  }
  if (report && report.added) {
    const { added } = report;
    const done = () => {
      file = null;
      type(player, { name: "", rows: "" });
      upload.drop();
    };
    return [
      h("p.hint", { role: "status" }, `Added ${counted(added.new, "card")} to “${deck}”.`),
      added.changed > 0 && h("p.aside", `${counted(added.changed, "card")} changed.`),
      added.known > 0 && h("p.aside", `The deck had ${counted(added.known, "card")} already.`),
      playButton(player, deck, "Play it now, as a quiz", { class: "primary" }),
      tapButton("Done", done),
    ];
  }
  return [
    problem(upload.error),
    stage === "receiving" && h("p.hint", "Only part of the file arrived."),
    stage === "reading" && tapButton("Look again", () => upload.resume()),
    report && sheetReport(sheet, report, upload),
    putAway,
  ];
}

/** @param {Player} player */
function sheetForm(player) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const picker = /** @type {HTMLInputElement} */ (target);
    const picked = picker.files && picker.files[0];
    file = picked && { name: picked.name, content: inMemory(picked) };
    picker.value = ""; // or the same file, mended, could not be chosen again
    type(player, {});
  };
  const forget = () => {
    file = null;
    type(player, {});
  };
  const send = async () => {
    error = await askForStar();
    player.redraw();
  };
  const rows = { rows: 3, placeholder: "Where was Grandma born?, Leeds" };
  const name = { maxlength: 40, placeholder: usualName() };
  const onRows = (/** @type {string} */ text) => type(player, { rows: text });
  return [
    h("h3.caption", "Bring a sheet"),
    h("p.aside", "A column of questions and a column of answers are enough."),
    h(
      "label.button.file",
      file ? file.name : "Choose a file",
      h("input", { type: "file", onchange }),
    ),
    file
      ? tapButton("Paste rows instead", forget, { class: "quiet" })
      : field("textarea", "Or paste rows", typed.rows, onRows, rows),
    field("input", "Name of the deck", typed.name, (text) => type(player, { name: text }), name),
    problem(error || uploadOf(player).error),
    player.offer("bring_sheet")
      ? tapButton("Send it to the box", send, { class: "primary" })
      : h("p.aside", "Sheets are brought between games."),
  ];
}

/** @param {Player} player */
function ownDecks(player) {
  const rows = player.options("remove_deck").map(({ value, label }) => {
    const props = { "aria-label": `Remove ${label}`, ...player.taking("remove_deck", value) };
    const play = playButton(player, value, "Play", { "aria-label": `Play ${label} as a quiz` });
    return h("li", { key: value }, h("strong", label), play, h("button.button", props, "Remove"));
  });
  return rows.length > 0 && [h("h3.caption", "On the box"), h("ul.items.own-decks", rows)];
}

/**
 * Android cannot read a file from Drive once some time has passed, so it is read at once.
 * @param {File} picked
 */
function inMemory(picked) {
  const reading = picked.slice(0, MOST_BYTES_READ).arrayBuffer();
  return reading.then((bytes) => new Blob([bytes])).catch(() => null);
}

function usualName() {
  return file ? file.name.replace(/\.\w+$/, "") : USUAL_NAME;
}

/** @param {Player} player @param {Partial<typeof typed>} change */
function type(player, change) {
  typed = { ...typed, ...change };
  error = "";
  remember("sheet", typed);
  player.redraw();
}

/** Resolves to an error, or to "". */
async function askForStar() {
  if (!file && !typed.rows.trim()) return "Choose a file, or paste some rows.";
  const content = file ? await file.content : new Blob([typed.rows]);
  if (!content) return "Your phone could not read that file. Choose it again.";
  const wanted = { name: typed.name.trim() || usualName(), size: content.size };
  const reply = await ask("POST", "sheet/ask", wanted);
  waiting = reply.error ? null : { deck: reply.deck, content };
  return reply.error || "";
}
