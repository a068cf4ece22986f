// What the routes for cards and decks send, as docs/api.md describes it.

type Upload = import("./upload.js").Upload;

interface WrittenCard {
  id: string;
  game: string;
  question: string;
  answer: string;
  others: string[];
  heading: string;
  wrong: string[];
}

/** A card as it is being typed, with each list as lines. */
interface CardDraft extends Omit<WrittenCard, "others" | "wrong"> {
  others: string;
  wrong: string;
}

interface SheetHints {
  game: string | null;
  columns: Record<string, string>;
  has_header: boolean;
  correct: string | null;
  sheet: string | null;
  encoding: string | null;
  language: string | null;
}

interface UnclearColumns {
  role: string;
  columns: { key: string; letter: string; heading: string; cells: string[] }[];
}

interface BadRow {
  row: number;
  message: string;
  text: string;
}

interface SheetReport {
  game?: string;
  language?: string;
  languages?: Record<string, string>;
  cards?: number;
  preview?: string[];
  problems?: BadRow[];
  notices?: string[];
  clashes?: number;
  error?: string;
  unclear?: UnclearColumns;
  added?: { new: number; changed: number; known: number };
}

interface UploadedSheet {
  id: string;
  deck: string;
  size: number;
  received: number;
  stage: "receiving" | "reading" | "read" | "added";
  hints: SheetHints;
  report: SheetReport | null;
}
