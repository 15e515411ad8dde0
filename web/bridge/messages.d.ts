// Written by `python build.py types` from engine/klondike/page/messages/.

export type Event = "resumed" | "dealt" | "opened" | "left" | "moved" | "undone" | "won" | "stuck";

export type Level = "winnable" | "easy" | "medium" | "hard";

export type Response = Answered | Refused | Working;

export interface CardBlank {
  card: string;
}

export interface Sentence {
  text: string;
  plural?: string;
  blanks: Record<string, number | string | CardBlank | Array<Sentence>>;
}

export interface RulesView {
  draw: number;
  passes: number | null;
  score: string | null;
}

export interface MoveView {
  source: string;
  target: string;
  count: number;
  card?: string;
}

export interface Counts {
  foundation: number;
  stock: number;
  hidden: number;
  moves: number;
}

export interface View {
  id: string;
  status: "playing" | "won" | "stuck";
  piles: Record<string, Array<[number] | [number, string]>>;
  moves: Array<MoveView>;
  stats: Counts;
  rules: RulesView;
  deal: number | null;
  level: "winnable" | "easy" | "medium" | "hard" | null;
  daily: string | null;
  beat: number | null;
  isReplay: boolean;
  score: number | null;
  balance: number | null;
  passNumber: number;
  isUnderWay: boolean;
  canRedo: boolean;
  canFinish: boolean;
  hasLesson: boolean;
}

export interface Filed {
  key: string;
  value: unknown;
  line: string;
}

export interface Turn {
  save: unknown;
  view: View;
  said: Array<Sentence>;
  events: Array<"resumed" | "dealt" | "opened" | "left" | "moved" | "undone" | "won" | "stuck">;
  filed: Array<Filed>;
}

export interface Saved {
  save: unknown;
}

export interface FirstDeal {
  id: string;
  deal: number;
  faces: string;
  moves: Array<[string, string, string]>;
}

export interface Command {
  save: unknown;
  now: number;
  today: string;
}

export interface Attempt {
  save: unknown;
  now: number;
  today: string;
  on: string;
  source: string;
  target: string;
  card?: string;
  covered?: boolean;
  safeHome: boolean;
}

export interface Play {
  save: unknown;
  now: number;
  today: string;
  move: string;
  join: boolean;
  safeHome?: boolean;
}

export interface Rewind {
  save: unknown;
  now: number;
  today: string;
  to: number;
}

export interface Options {
  save: unknown;
  now: number;
  today: string;
  source?: string;
}

export interface Said {
  said: Sentence;
}

export interface Line {
  line: Array<string>;
}

export interface Helped {
  save: unknown;
  now: number;
  today: string;
  by: "hint" | "coach";
}

export interface Choices {
  draw: string;
  passes: string;
  score: string;
}

export interface Opening {
  save: unknown;
  now: number;
  today: string;
  summary?: Array<string>;
}

export interface Found {
  number?: string;
  level?: "winnable" | "easy" | "medium" | "hard";
  daily?: string;
}

export interface New {
  save: unknown;
  now: number;
  today: string;
  summary?: Array<string>;
  number?: string;
  level?: "winnable" | "easy" | "medium" | "hard";
  daily?: string;
  rules: Choices;
}

export interface Find {
  rules: Choices;
  level?: "winnable" | "easy" | "medium" | "hard";
  daily?: string;
}

export interface Open {
  save: unknown;
  now: number;
  today: string;
  summary?: Array<string>;
  game: unknown;
}

export interface Branch {
  save: unknown;
  now: number;
  today: string;
  summary?: Array<string>;
  game: unknown;
  at: number;
  isLesson: boolean;
}

export interface Adopt {
  save: unknown;
  now: number;
  today: string;
  summary?: Array<string>;
  game: unknown;
  known: Array<string>;
}

export interface Read {
  save: unknown;
  now: number;
  today: string;
  rules: Choices;
  fragment?: string;
  bytes?: string;
}

export interface Shared {
  deal: string;
  position: string;
  files: Record<string, string>;
}

export interface Advice {
  move: MoveView | null;
  line: Array<string>;
  isLost: boolean;
  warning: Sentence | null;
  reason: Sentence;
  spoken: Sentence;
  nudge: Sentence;
  spokenNudge: Sentence;
}

export interface Question {
  save: unknown;
  now: number;
  today: string;
  effort: number;
}

export interface Pointer {
  move: MoveView;
  said: Sentence;
}

export interface Judgement {
  verdict: "winnable" | "unwinnable" | "unknown";
  said: Sentence;
  canGoOn: boolean;
  line: Array<string>;
  win: Pointer | null;
}

export interface Studied {
  game: unknown;
}

export interface Onward {
  game: unknown;
  known: number;
}

export interface Mark {
  at: number;
  kind: "mistake" | "lucky" | "unlucky" | "losing";
  said: Array<Sentence>;
}

export interface Stretch {
  moves: number;
  chances: Array<number>;
  marks: Array<Mark>;
  verdict: Sentence | null;
  look: number | null;
  filed: Array<Filed>;
}

export interface Place {
  game: unknown;
  at: number;
}

export interface Scene {
  view: View;
  said: Array<Sentence>;
  next: MoveView | null;
}

export interface Inquiry {
  game: unknown;
  effort: number;
  now: number;
}

export interface Finding {
  said: Sentence;
  canGoOn: boolean;
  mark: Mark | null;
  filed: Array<Filed>;
}

export interface Lesson {
  said: Array<Sentence>;
  isOver: boolean;
  backTo: number | null;
  advice: Pointer | null;
}

export interface Lookup {
  save: unknown;
  now: number;
  today: string;
  summary: Array<string>;
}

export interface Listing {
  save: unknown;
  now: number;
  today: string;
  summary: Array<string>;
  skip: number;
}

export interface GameRow {
  key: string | null;
  deal: number | null;
  daily: string | null;
  rules: RulesView;
  played: number | null;
  result: "won" | "stuck" | "left" | "playing";
  borrowed: boolean;
  moves: number;
}

export interface Games {
  rows: Array<GameRow>;
  hasMore: boolean;
}

export interface LevelFigures {
  level: "winnable" | "easy" | "medium" | "hard";
  won: number;
  played: number;
}

export interface RuleSetFigures {
  id: string;
  rules: RulesView;
  played: number;
  won: number;
  coached: number;
  underWay: number;
  percentWon: number | null;
  streak: number;
  bestStreak: number;
  fewestMoves: number | null;
  balance: number | null;
  averageMoves: number | null;
  bestScore: number | null;
  unaided: number;
  levels: Array<LevelFigures>;
  trend: Array<number>;
  trendWindow: number;
  reviewed: number;
  mistakesAGame: number | null;
}

export interface Statistics {
  ruleSets: Array<RuleSetFigures>;
}

export interface OfRules {
  save: unknown;
  now: number;
  today: string;
  summary: Array<string>;
  rules: string;
}

export interface Reckoning {
  won: number;
  winnable: number;
  undecided: number;
  unsolved: Array<string>;
}

export interface Dates {
  save: unknown;
  now: number;
  today: string;
  summary: Array<string>;
  rules: Choices;
}

export interface Calendar {
  days: Record<string, "begun" | "late" | "won">;
  streak: number;
  unfinished: Record<string, string>;
}

export interface Win {
  said: Array<Sentence>;
  streak: number | null;
  hints: number;
  undos: number;
  challenge: string;
}

export interface Par {
  moves: number | null;
}

export interface ResetBalance {
  save: unknown;
  now: number;
  today: string;
  rules: string;
}

export interface Entries {
  entries: Array<unknown>;
  skipDamaged: boolean;
}

export interface Filing {
  filed: Array<Filed>;
}

export interface Format1 {
  game: unknown;
  statistics: unknown;
}

export interface Migrated {
  filed: Array<Filed>;
  game: unknown;
  damaged: Array<"game" | "statistics">;
  newer: boolean;
}

export interface Unpack {
  backup: unknown;
}

export interface Unpacked {
  filed: Array<Filed>;
  game: unknown;
}

export interface Slice {
  op: "go_on" | "drop";
  job: number;
}

export interface Answered {
  reply: unknown;
}

export interface Refused {
  refused: Sentence;
  cause: "newer" | "summary" | null;
}

export interface Working {
  progress: number | null;
}

export interface Operations {
  move: { request: Attempt; reply: Turn };
  sweep: { request: Command; reply: Turn };
  play: { request: Play; reply: Turn };
  undo: { request: Command; reply: Turn };
  redo: { request: Command; reply: Turn };
  rewind: { request: Rewind; reply: Turn };
  finish: { request: Command; reply: Line };
  options: { request: Options; reply: Said };
  helped: { request: Helped; reply: Saved };
  resume: { request: Opening; reply: Turn };
  new: { request: New; reply: Turn };
  restart: { request: Opening; reply: Turn };
  open_game: { request: Open; reply: Turn };
  replay: { request: Open; reply: Turn };
  branch: { request: Branch; reply: Turn };
  take_back: { request: Open; reply: Turn };
  adopt: { request: Adopt; reply: Turn };
  forget: { request: Opening; reply: Turn };
  find: { request: Find; reply: Found };
  read: { request: Read; reply: Saved };
  share: { request: Command; reply: Shared };
  hint: { request: Command; reply: Advice };
  judge: { request: Question; reply: Judgement };
  rest: { request: Command; reply: null };
  review: { request: Onward; reply: Stretch };
  scene: { request: Place; reply: Scene };
  losing_move: { request: Inquiry; reply: Finding };
  lesson: { request: Command; reply: Lesson };
  end_lesson: { request: Command; reply: Turn };
  statistics: { request: Lookup; reply: Statistics };
  games: { request: Listing; reply: Games };
  calendar: { request: Dates; reply: Calendar };
  reset_balance: { request: ResetBalance; reply: Filing };
  reckoning: { request: OfRules; reply: Reckoning };
  settle: { request: Studied; reply: Filing };
  win: { request: Lookup; reply: Win };
  par: { request: Command; reply: Par };
  migrate: { request: Format1; reply: Migrated };
  unpack: { request: Unpack; reply: Unpacked };
  file: { request: Entries; reply: Filing };
}
