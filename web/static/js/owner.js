// The owner's page. The star opens it, for ten minutes.

import { icon } from "./art.js";
import { find, h, render } from "./dom.js";
import { field, tapButton, whenFirstShown } from "./forms.js";
import { AfreshScreen } from "./owner/afresh.js";
import { BackupsScreen } from "./owner/backups.js";
import { CheckUpScreen } from "./owner/check-up.js";
import { FlaggedScreen } from "./owner/flagged.js";
import { OwnerLink } from "./owner/link.js";
import { PaceScreen } from "./owner/pace.js";
import { form } from "./owner/parts.js";
import { WifiScreen } from "./owner/wifi.js";
import { counted, logo } from "./parts.js";

const SCREENS = [
  { id: "wifi", title: "Wi-Fi", mark: "CHATTER", Screen: WifiScreen },
  { id: "backups", title: "Backups", mark: "PAGES", Screen: BackupsScreen },
  { id: "pace", title: "Voice and timer", mark: "clock", Screen: PaceScreen },
  { id: "flagged", title: "Flagged cards", mark: "finish", Screen: FlaggedScreen },
  { id: "check-up", title: "Check-up", mark: "right", Screen: CheckUpScreen },
  { id: "afresh", title: "Start afresh", mark: "star", Screen: AfreshScreen },
];

const app = find("#app");
const link = new OwnerLink(draw);
/** @type {{title: string, screen: OwnerScreen} | null} */
let opened = null;
let typedName = "";

addEventListener("hashchange", () => {
  opened = null;
  if (!link.doing) link.tell(null);
  draw();
});
link.follow();

function draw() {
  const { standing, isInTouch, doing } = link;
  const isOpen = standing !== null && standing.stage === "open";
  if (!isOpen) opened = null;
  const hadFocus = app.contains(document.activeElement);
  const bar = h(
    ".bar",
    h("p.brand", icon("star"), "Owner's page"),
    h("a.button.quiet", { href: "/" }, "To the games"),
  );
  const lost = h("p.banner.trouble", { role: "alert" }, "Looking for the box…");
  render(
    app,
    h("header.top", bar, !isInTouch && !doing && lost),
    h("main.stack", { tabindex: -1 }, news(), standing && content(standing)),
  );
  // A keyboard keeps its place when the button that it was on goes away.
  if (hadFocus && !app.contains(document.activeElement)) find("main").focus();
}

/** @param {OwnerStanding} standing */
function content(standing) {
  if (standing.question && link.isInTouch) return starWanted(standing.question);
  if (link.doing) {
    return h(".star-wanted.busy", { role: "status" }, icon("star"), h("p.hint", link.doing));
  }
  if (standing.stage === "open") return chosenScreen() || menu(standing);
  if (standing.stage === "closed") return [logo(), askForm(standing)];
  return [logo(), h("p.hint", "This page is for between games. Finish or quit this one first.")];
}

function news() {
  if (!link.news) return null;
  const { text, isBad, file } = link.news;
  const after = whenFirstShown(() => scrollTo(0, 0));
  return h(
    ".banner",
    { key: text, class: isBad ? "trouble" : "good-news", role: "alert", after },
    h("p", text),
    file && h("a.button.primary", { href: file.url, download: file.name }, `Save ${file.name}`),
  );
}

/** @param {OwnerStanding} standing */
function askForm({ name }) {
  const props = { required: "", maxlength: 40, autocomplete: "nickname" };
  const boxes = [
    h("p.hint", "Wi-Fi, backups and more, for whoever can press the star on the box."),
    !name && field("input", "Your name", typedName, (text) => (typedName = text), props),
  ];
  const ask = async () => {
    await link.send("ask", { name: typedName });
  };
  return form(boxes, "Ask the box", () => link.run("Asking…", ask));
}

/** @param {string} question */
function starWanted(question) {
  const withdraw = () => link.send("withdraw").catch(() => null);
  return h(
    ".star-wanted",
    { role: "alert" },
    icon("star"),
    h("h1.hint", "Listen to the box, then press its star."),
    h("p.aside", question),
    tapButton("Never mind", withdraw),
  );
}

/** @param {OwnerStanding} standing */
function menu({ seconds_left: seconds }) {
  const tickets = SCREENS.map(({ id, title, mark }) =>
    h("a.ticket", { key: id, href: `#${id}` }, icon(mark), title),
  );
  const close = async () => {
    await link.send("close");
  };
  return [
    logo(),
    h("nav.owner-menu", { "aria-label": "The owner's page" }, tickets),
    h("p.aside", `Open for ${counted(Math.ceil(seconds / 60), "more minute")}.`),
    tapButton("Lock this page now", () => link.run("Closing…", close), { class: "quiet" }),
  ];
}

/** The one that the address names, so that the browser's Back returns to the menu. */
function chosenScreen() {
  const chosen = SCREENS.find(({ id }) => location.hash === `#${id}`);
  if (!chosen) return null;
  opened = opened || { title: chosen.title, screen: new chosen.Screen(link) };
  return [
    h(".dialog-top", h("h1", opened.title), h("a.button", { href: "#" }, "Back")),
    opened.screen.draw(),
  ];
}
