// What each game adds to the view.

interface HollywoodSide extends Side {
  cards: number[];
}

interface HollywoodCard extends Card {
  kind: "single" | "double" | "speed";
  notes?: string[];
  letter?: string | null;
}

interface HollywoodResult {
  taker: string | null;
  back: number | null;
  counts: { name: string; count: number }[];
  examples: { question: string; examples: string[] }[];
}

interface HollywoodView extends View {
  sides: HollywoodSide[];
  card: HollywoodCard | null;
  drawer: string;
  answers: number;
  counts: number[];
  run: number;
  tallies: Record<string, number>;
  result?: HollywoodResult;
}

interface TogetherView extends View {
  card: HollywoodCard;
  answers: number;
  counts: number[];
  card_number: number;
  card_count: number;
  best: number | null;
  examples?: string[];
}

interface PeopleScores {
  position: number;
  chips: number;
  ante1: number;
  ante2: number;
}

interface PeopleSide extends Side, PeopleScores {
  bet: number | null;
}

interface PeopleCard extends Card {
  category: string;
  heading: string;
  writer: string;
  parts: number;
  is_by_choices: boolean;
  choices: string[][] | null;
}

interface Space {
  kind: "regular" | "choose" | "everyone" | "ask";
  category?: string | null;
}

type Verdict = "right" | "wrong" | "unsure";

interface RevealRow {
  name: string;
  texts: string[];
  on_paper: boolean;
  verdicts: Verdict[];
  marked_by: string[];
  after?: PeopleScores | null;
  gain?: number;
}

interface Reveal {
  answers: string[];
  sides: RevealRow[];
}

interface AnswerState {
  is_in: boolean;
  on_paper: boolean;
  by: string;
  sequence: number;
}

interface SeatDraft {
  by: string;
  texts: string[];
  sequence: number;
  is_locked: boolean;
}

/** What People and the quick quiz share. */
interface QuestionView extends View {
  card: PeopleCard | null;
  turn_number: number;
  time_is_up: boolean;
  your_answer?: string[];
  your_drafts?: SeatDraft[];
  passed: { answers: string[]; right: string[]; wrong: string[] } | null;
  your_answer_state?: AnswerState;
  reveal?: Reveal;
}

interface PeopleView extends QuestionView {
  sides: PeopleSide[];
  track: Space[];
  category: string | null;
  asked: string | null;
}

interface QuizView extends QuestionView {
  questions: number;
  best: number | null;
}

interface ReaderView extends View {
  card: PeopleCard | null;
  answers?: string[];
  chosen?: string[];
}
