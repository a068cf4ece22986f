// What the routes of the owner's page give.

type OwnerLink = import("./link.js").OwnerLink;

interface OwnerTask {
  id: string;
  state: "working" | "done" | "failed";
  detail: string;
}

interface OwnerStanding {
  stage: "in_game" | "closed" | "open";
  seconds_left: number;
  /** What the box is asking on this phone's behalf. */
  question: string | null;
  is_agreed: boolean;
  /** The player whose phone this is. */
  name: string | null;
  task: OwnerTask | null;
}

interface OwnerContents {
  decks: { name: string; people: number; hollywood: number }[];
  flagged: { card: string; by: string }[];
  settings: Record<string, { value: number; least: number; most: number }>;
  voice_is_recorded: boolean;
}

interface WifiNetwork {
  ssid: string;
  in_use: boolean;
  saved: boolean;
  signal: number | null;
  open: boolean | null;
}

interface WifiOverview {
  hotspot: string | null;
  networks: WifiNetwork[];
  last_attempt: { state: string; detail: string } | null;
}

interface OwnerFinding {
  part: string;
  level: "ok" | "warning" | "fault";
  advice: string;
  detail: string;
}

/** How the latest thing went, with the file that it gave. */
interface OwnerNews {
  text: string;
  isBad?: boolean;
  file?: { url: string; name: string };
}

/** One screen of the page. It is made anew each time that it is opened. */
interface OwnerScreen {
  draw(): Content;
}
