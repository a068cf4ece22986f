// The view that the box sends, as docs/api.md describes it. Each game's own fields are in games/.

/** One of an action's choices. Only the box gives `value` a meaning. */
interface Choice {
  value: any;
  label: string;
  chosen?: boolean;
  lands?: number;
  group?: string;
  note?: string;
}

interface Action {
  action: string;
  label: string;
  input: "tap" | "choice" | "number" | "toggles" | "texts" | "buttons";
  options: Choice[];
  parts?: number;
  choices?: string[][];
  aside?: boolean;
  weight?: "light" | "question" | "verdict";
  confirm?: string;
  about?: string;
}

interface Side {
  name: string;
  colour: string;
  score?: number;
}

interface Seat {
  name: string;
  side: string | null;
  team?: string;
  colour?: string;
  level?: string;
  lent_to?: string;
}

interface BoxPlayer extends Side {
  level: string;
}

interface Card {
  question: string;
  question2?: string;
  heading?: string;
}

interface Timer {
  remaining_ms: number;
  total_ms: number;
}

interface ConsentRequest {
  id: number;
  text: string;
  action: string;
  value: unknown;
  box: boolean;
  yours: boolean;
}

interface Notice {
  id: number;
  text: string;
}

interface View {
  version: number;
  step: number;
  game: string | null;
  page: string;
  is_contest: boolean;
  phase: string;
  seat: string | null;
  seats: Seat[];
  away: string[];
  you: string | null;
  turn: string | null;
  winners: string[];
  is_over: boolean;
  ending: string;
  sides: Side[];
  card: Card | null;
  timer: Timer | null;
  paused: boolean;
  paused_timer: Timer | null;
  actions: Action[];
  hint?: string;
  awaited: string[];
  on_box: string[];
  requests: ConsentRequest[];
  notice: Notice | null;
  warning: string | null;
  unsaved: boolean;
  faults: Record<string, string>;
  highlights: string[];
  left_over: boolean;
  card_box_open: boolean;
  captions: string[];
  permit: { action: string; deck: string } | null;
  /** These five come only in the lobby. */
  filters?: string[];
  box_players?: BoxPlayer[];
  known_names?: string[];
  dealt_in?: string[];
  left_out?: string[];
  /** Added by the page: when the view came, by `performance.now()`. */
  receivedAt: number;
}

/** The body of POST /api/act, less its id. */
interface Move {
  action: string;
  value: unknown;
  step?: number;
  about?: string;
  sequence?: number;
  age_ms?: number;
}

interface Rule {
  text: string;
  is_ruling: boolean;
}

interface Rulebook {
  title: string;
  sections: { heading: string; rules: Rule[] }[];
}

interface GameEntry {
  name: string;
  title: string;
  pitch: string;
  icon: string;
  rules: Rulebook | null;
}

/** The reply to GET /api/games. */
interface Catalogue {
  games: GameEntry[];
  rules: Rulebook | null;
}
