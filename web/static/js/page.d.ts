// The types that the page's modules share.

type Player = import("./player.js").Player;
type Link = import("./link.js").Link;

/** What can be drawn. False, null, undefined and "" draw nothing. */
type Content = import("./dom.js").Tag | string | number | false | null | undefined | Content[];

interface Props {
  /** Keeps an element's identity among its siblings. */
  key?: string | number;
  /** A name, or a list of names in which those that are false are left out. */
  class?: string | (string | false | null | undefined)[];
  /** Called with the element after each render, once it is in the page. */
  after?: (element: HTMLElement) => void;
  /** The element's children are left alone, for `after` to manage. */
  own?: boolean;
  onclick?: (event: MouseEvent) => void;
  oninput?: (event: Event) => void;
  onsubmit?: (event: Event) => void;
  onkeydown?: (event: KeyboardEvent) => void;
  onmousedown?: (event: MouseEvent) => void;
  [attribute: string]: unknown;
}

/** A move that waits for a yes. */
interface Confirmation {
  question: string;
  move: Move;
}

/** A name that was typed, and the known player whom the table took it for. */
interface Namesake {
  typed: string;
  known: string;
}

type DialogPage =
  | "menu"
  | "rules"
  | "honours"
  | "rename"
  | "lend"
  | "add_player"
  | "own_cards"
  | "cards"
  | "decks"
  | { levelOf: string }
  | Confirmation;

/** What a module in games/ may export. generic.js stands in for whatever it leaves out. */
interface GameModule {
  /** The card and the moves. */
  scene(view: View, player: Player): Content;
  /** The scores, which are always in sight. */
  standings(view: View): Content;
  /** What lies under the scene on a phone, and beside it on the TV. */
  board(view: View): Content;
  /** The picture on the winner's screen. */
  trophy(view: View): Content;
  /** What a screen reader says ahead of the hint. */
  announcement(view: View): string;
  /** Whether the scene shows this request, so that it needs no banner. */
  showsRequest(request: ConsentRequest): boolean;
  /** Called on a phone with each view, before it is drawn. */
  onView(view: View, player: Player): void;
}
