// The dialog that slides over the game: the menu, the rules, and "are you sure?".

import { icon } from "./art.js";
import { h } from "./dom.js";
import { honoursOnPhone } from "./honours.js";
import { ownCardsForm, setting } from "./lobby.js";
import { invitation } from "./parts.js";
import { partyButtons, partyScreens } from "./party.js";
import { addPlayerForm, lendForm, levelForm, renameForm } from "./player-forms.js";
import { rules } from "./rules.js";

const TITLES = {
  menu: "Menu",
  rules: "How to play",
  honours: "Roll of honour",
  rename: "Your name",
  lend: "Lend this phone",
  own_cards: "Your own cards",
  add_player: "Someone with no phone",
  cards: "The card box",
  decks: "Your decks",
};
const BETWEEN_GAMES = ["cards", "decks", "honours", "add_player", "own_cards"];
const OF_SEATS = ["side", "drop", "remove", "leave"];
const SHOWN_ELSEWHERE = ["agree", "decline", "withdraw", "carry_on", "new_game", "volume", "voice"];
const OF_DECKS = ["open_card_box", "remove_deck"];
const HARMLESS = ["pause", "skip", "side", "unflag"];

/** A modal dialog. It takes an entry in the history, so that Back closes it and stays on the site. */
export class Dialog {
  /** @param {Player} player @param {() => void} redraw */
  constructor(player, redraw) {
    this.player = player;
    this.redraw = redraw;
    /** @type {DialogPage | null} */
    this.page = null;
    /** @type {Element | null} */
    this.opener = null;
    this.wasPlaying = false;
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => this.hide());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.close();
    });
    addEventListener("focusin", () => {
      const dialog = document.querySelector(".dialog");
      if (dialog instanceof HTMLElement) holdFocus(dialog);
    });
  }

  get isOpen() {
    return this.page !== null;
  }

  /** @param {DialogPage} page */
  show(page) {
    if (!this.isOpen) {
      this.opener = document.activeElement;
      history.pushState(null, "");
    }
    this.page = page;
    this.redraw();
  }

  close() {
    if (this.isOpen) history.back();
    this.hide();
  }

  /** @private */
  hide() {
    if (!this.isOpen) return;
    this.page = this.player.namesake = null;
    this.redraw();
    if (this.opener instanceof HTMLElement) this.opener.focus();
  }

  /** @param {View} view */
  draw(view) {
    const { page } = this;
    this.makeWayForPlay(view);
    const party = this.party(view);
    if (!page) return null;
    const title = titleOf(page);
    const close = () => this.close();
    return [
      // The second half of a double tap must not shut what the first half opened.
      h(".backdrop", { onclick: () => this.player.isResting() || close() }),
      h(
        ".dialog",
        { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1, after: holdFocus },
        h(
          ".dialog-top",
          h("h2", title),
          h("button.button.quiet", { "aria-label": "Close", onclick: close }, icon("wrong")),
        ),
        page === "rules" && rules(this.player.link.catalogue, view),
        page === "honours" && honoursOnPhone(view, this.redraw),
        page === "rename" && renameForm(this.player, close),
        page === "lend" && lendForm(view, this.player, close),
        page === "add_player" && addPlayerForm(view, this.player, close),
        page === "own_cards" && ownCardsForm(this.player),
        typeof page === "object" && "levelOf" in page && levelForm(page.levelOf, this.player),
        page === "menu" && this.menu(view),
        party,
        typeof page === "object" && "move" in page && this.confirmation(page),
      ),
    ];
  }

  /**
   * The card box or the decks, if one is open. A permit from the star is used even if neither is.
   * @private @param {View} view
   */
  party(view) {
    const { page, player } = this;
    const isShown = page === "cards" || page === "decks";
    const screens = partyScreens(player, isShown || Boolean(view.permit));
    if (screens) screens.usePermit(view, player);
    return isShown && screens && screens.draw(page, view, player);
  }

  /**
   * Closes a page that is for between games, when a game begins or the seat is lost.
   * @private @param {View} view
   */
  makeWayForPlay(view) {
    const hasBegun = isPlaying(view) && !this.wasPlaying;
    this.wasPlaying = isPlaying(view);
    const isForBetweenGames =
      BETWEEN_GAMES.some((page) => page === this.page) || isLevel(this.page);
    if (hasBegun && this.page === "add_player") {
      this.player.tell("The game has begun, so nobody else was dealt in.");
    }
    if (isForBetweenGames && (hasBegun || !view.seat)) setTimeout(() => this.close());
  }

  /** @private @param {View} view */
  menu(view) {
    const offers = view.actions.filter(
      ({ aside, input }) => aside && ["tap", "choice"].includes(input),
    );
    const ofSeats = offers.filter(({ action }) => OF_SEATS.includes(action));
    const ofPlay = offers.filter(
      ({ action }) => ![...OF_SEATS, ...OF_DECKS, ...SHOWN_ELSEWHERE, "pace"].includes(action),
    );
    return [
      invitation(),
      h(
        ".choices",
        view.game && ofPlay.map((offer) => this.menuButtons(offer)),
        h("button.button", { onclick: () => this.show("rename") }, "Change your name"),
        h("button.button", { onclick: () => this.show("lend") }, "Lend this phone"),
      ),
      view.game && setting("pace", this.player),
      view.is_over && partyButtons(this.player),
      h(
        "details.options",
        h("summary", "Someone is leaving, or changing sides"),
        h(
          ".choices",
          ofSeats.map((offer) => this.menuButtons(offer)),
        ),
      ),
      Object.values(view.faults).map((fault) => h("p.aside", fault)),
      h("a.button.quiet", { key: "tv", href: "/tv" }, "Show the TV view on this screen"),
      h("a.button.quiet", { key: "owner", href: "/owner" }, "The owner's page"),
    ];
  }

  /** @private @param {Action} offer */
  menuButtons({ action, input, label, options }) {
    const items = input === "tap" ? [{ value: null, label }] : options;
    return items.map((item) => {
      const question = HARMLESS.includes(action) ? "" : asQuestion(item.label);
      const onclick = () => this.take(action, item.value, question);
      const props = { key: item.label, "aria-disabled": this.player.isResting(action), onclick };
      return h("button.button", props, item.label);
    });
  }

  /**
   * Takes an action and closes, unless there is a question to show first.
   * @private @param {string} action @param {unknown} value
   */
  take(action, value, question = "") {
    if (this.player.isResting(action)) return;
    this.player.take(action, value, question);
    if (typeof this.page === "string") this.close();
  }

  /** @private @param {Confirmation} confirmation */
  confirmation({ question, move }) {
    const agree = () => {
      if (this.player.isResting()) return;
      this.player.send(move);
      this.close();
    };
    const yes = { key: "yes", "aria-disabled": this.player.isResting(), onclick: agree };
    const no = { key: "no", onclick: () => this.close() };
    return [
      h("p.hint", question),
      h(".row", h("button.button.danger", yes, "Yes"), h("button.button", no, "No")),
    ];
  }
}

/** A label that ends by quoting a card has its own last mark. @param {string} label */
const asQuestion = (label) => (label.endsWith("”") ? label : `${label}?`);

/** @param {View} view */
const isPlaying = (view) => Boolean(view.game) && !view.is_over;

/** @param {DialogPage | null} page */
const isLevel = (page) => page !== null && typeof page === "object" && "levelOf" in page;

/** @param {DialogPage} page */
function titleOf(page) {
  if (typeof page === "string") return TITLES[page];
  return isLevel(page) ? "Level" : "Are you sure?";
}

/** @param {HTMLElement} dialog */
function holdFocus(dialog) {
  if (!dialog.contains(document.activeElement)) dialog.focus();
}
