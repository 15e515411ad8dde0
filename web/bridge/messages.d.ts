// Written by `python build.py types` from engine/klondike/page/.

export type Response = Answered | Refused | Working;

export type Sound = "draw" | "move" | "home" | "win";

export type Level = "winnable" | "easy" | "medium" | "hard";

export interface CardBlank {
  card: string;
}

export interface Sentence {
  text: string;
  plural?: string;
  blanks: Record<string, number | string | CardBlank | Array<Sentence>>;
}

export interface Advice {
  move: MoveView | null;
  pile: string | null;
  line: Array<string>;
  isLost: boolean;
  said: Array<Sentence>;
  spoken: Array<Sentence>;
  help: "hint" | "coach";
}

export interface Answered {
  reply: unknown;
}

export interface Arrived {
  listed: Array<number>;
  added: number;
  goneOn: number;
  latest: number;
  game: unknown;
}

export interface Calendar {
  days: Record<string, "begun" | "late" | "won">;
  streak: number;
  bestStreak: number;
  wholeMonths: Array<string>;
}

export interface Chances {
  chances: Array<number>;
  marks: Array<Moment>;
}

export interface CoachAnswer {
  verdict: "winnable" | "unwinnable" | "unknown";
  said: Sentence;
  canGoOn: boolean;
  backTo: number | null;
  line: Array<string>;
  win: ShownMove | null;
  help: "hint" | "coach" | null;
}

export interface Context {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
}

export interface FirstDeal {
  id: string;
  deal: number;
  faces: string;
  moves: Array<[string, string, string]>;
}

export interface Games {
  rows: Array<GameRow>;
  hasMore: boolean;
}

export interface GameRow {
  key: string | null;
  deal: number | null;
  daily: string | null;
  rules: RulesView;
  played: number | null;
  result: "won" | "stuck" | "left" | "underWay" | "playing";
  help: Sentence | null;
  verdict: Array<Sentence> | null;
  moves: number;
}

export interface Gesture {
  source: string;
  target: string;
  card?: string;
  covered?: boolean;
}

export interface HiddenCards {
  said: Sentence;
  canGoOn: boolean;
  mark: Moment | null;
  betterLoses: Array<number>;
  help: "hint" | "coach";
}

export interface Lesson {
  said: Array<Sentence>;
  loss: "not_over" | "good_play_wins" | "good_play_loses" | null;
  habit: string | null;
  at: number | null;
  canBeWon: boolean;
  entries: Array<StoredEntry>;
}

export interface Method {
  order: Sentence;
  steps: Array<Sentence>;
  terms: Array<Sentence>;
}

export interface Migrated {
  entries: Array<StoredEntry>;
  game: unknown;
  damaged: Array<"game" | "statistics" | "strayed">;
  newer: boolean;
}

export interface Moment {
  at: number;
  kind: "mistake" | "slip" | "gaveUp" | "good" | "lucky" | "unlucky" | "losing";
  title: Sentence;
  said: Array<Sentence>;
  step: Sentence | null;
  chain: Array<string>;
}

export interface MoveView {
  source: string;
  target: string;
  count: number;
  card?: string;
}

export interface News {
  on: string;
  latest: number;
  balance: Balance | null;
  leftAt: Array<number>;
  keys: Array<string>;
  daily: string | null;
}

export interface Balance {
  others: number;
  stake: number | null;
  result: string;
  at: number;
}

export interface PastPosition {
  view: View;
  stock: Array<StockCard>;
  said: Array<Sentence>;
  next: MoveView | null;
}

export interface Planned {
  plan: Array<unknown>;
  key: string | null;
}

export interface PracticeToday {
  results: Array<boolean | null>;
  said: Array<Sentence>;
  isAwaited: boolean;
}

export interface PuzzleTurn {
  attempt: unknown;
  view: View;
  stock: Array<StockCard>;
  title: Sentence;
  said: Array<Sentence>;
  spoken: Array<Sentence>;
  state: "open" | "judging" | "wrong" | "right" | "answering" | "shown";
  helpGiven: number;
  pointsOut: MoveView | null;
  canGoBack: boolean;
  number: number;
  entries: Array<StoredEntry>;
}

export interface Refused {
  refused: Sentence;
  cause: "newer" | "history" | "index" | null;
}

export interface RetryState {
  said: Array<Sentence>;
  isOver: boolean;
  backTo: number | null;
  advice: ShownMove | null;
  stock: Array<StockCard>;
  help: "hint" | "coach";
}

export interface RuleSetFigures {
  id: string;
  rules: RulesView;
  figures: Figures;
  progress: Progress;
}

export interface Figures {
  played: number;
  won: number;
  coached: number;
  underWay: number;
  percentWon: number | null;
  streak: number;
  bestStreak: number;
  fewestMoves: number | null;
  averageMoves: number | null;
  bestScore: number | null;
  balance: number | null;
  unaided: number;
  levels: Array<["winnable" | "easy" | "medium" | "hard", number, number]>;
  trend: Trend;
}

export interface Progress {
  said: Sentence;
  habits: Array<HabitRow>;
}

export interface HabitRow {
  habit: string | null;
  name: Sentence;
  said: Array<Sentence>;
  hasFallen: boolean;
}

export interface RuleSettings {
  draw: string;
  passes: string;
  score: string;
}

export interface RulesView {
  draw: number;
  passes: number | null;
  score: string | null;
}

export interface Shared {
  deal: string;
  position: string;
  files: Record<string, string>;
}

export interface ShownMove {
  move: MoveView;
  said: Sentence;
}

export interface StockCard {
  card: string | null;
  isOnTop: boolean;
  comesRound: boolean;
}

export interface StoredEntry {
  key: string;
  value: unknown;
  line: string;
  replaces?: string;
}

export interface Today {
  day: "begun" | "late" | "won" | "new";
  isAwaited: boolean;
}

export interface Trend {
  window: number;
  rates: Array<number>;
}

export interface Turn {
  save: unknown;
  view: View;
  said: Array<Sentence>;
  events: Array<"started" | "linked" | "followed" | "dealt" | "opened" | "moved" | "undone" | "won" | "stuck" | "finished" | "left_dead_end">;
  entries: Array<StoredEntry>;
  sound: "draw" | "move" | "home" | "win" | null;
  offer: "previous" | "waiting" | null;
  isBehind: boolean;
}

export interface View {
  id: string;
  status: "playing" | "won" | "stuck";
  piles: Record<string, Array<[number] | [number, string] | [number, string, boolean]>>;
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
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  isRetry: boolean;
  hasGoneRound: boolean;
}

export interface Counts {
  foundation: number;
  stock: number;
  hidden: number;
  moves: number;
}

export interface Win {
  said: Array<Sentence>;
  streak: number | null;
  help: Array<Sentence>;
  challenge: Sentence;
  link: string;
  daily: DailyWin | null;
}

export interface DailyWin {
  date: string;
  day: "won" | "late";
  streak: number;
}

export interface Working {
  progress: number | null;
}

export interface Operations {
  find: { request: { rules: RuleSettings; level?: "winnable" | "easy" | "medium" | "hard"; daily?: string }; reply: string };
  branch: { request: { game: unknown; at: number; isRetry?: boolean }; reply: Turn };
  deal_again: { request: { game: unknown }; reply: Turn };
  go_back: { request: {  }; reply: Turn };
  new: { request: { rules: RuleSettings; number?: string; level?: "winnable" | "easy" | "medium" | "hard" | null; daily?: string | null }; reply: Turn };
  open_game: { request: { game: unknown }; reply: Turn };
  restart: { request: {  }; reply: Turn };
  finish: { request: {  }; reply: Array<string> };
  move: { request: { on: string; gesture: Gesture; safeHome: boolean }; reply: Turn };
  note_help: { request: { help: "hint" | "coach"; game?: unknown }; reply: Turn };
  options: { request: { source?: string | null }; reply: Sentence };
  play: { request: { move: string; join: boolean; safeHome?: boolean }; reply: Turn };
  redo: { request: {  }; reply: Turn };
  rewind: { request: { to: number }; reply: Turn };
  sweep: { request: {  }; reply: Turn };
  undo: { request: {  }; reply: Turn };
  undo_ending: { request: {  }; reply: Turn };
  follow: { request: {  }; reply: Turn };
  start: { request: { rules: RuleSettings; migrated: unknown; spare?: unknown; fragment?: string; number?: string }; reply: Turn };
  warm_up: { request: {  }; reply: null };
  catch_up: { request: { news: News; games: Array<unknown> }; reply: Turn };
  look_up: { request: {  }; reply: News };
  calendar: { request: {  }; reply: Calendar };
  daily_game: { request: { rules: RuleSettings; date: string; wantsWin?: boolean }; reply: string | null };
  today: { request: {  }; reply: Today };
  adopt: { request: { game: unknown; latest: number }; reply: Turn };
  arrival: { request: { game: unknown; before: Array<number> }; reply: Arrived };
  check_entries: { request: { entries: Array<unknown>; skipDamaged: boolean }; reply: Array<StoredEntry> };
  migrate: { request: { game: unknown; statistics: unknown; strayed?: unknown }; reply: Migrated };
  unpack: { request: { export: unknown }; reply: Migrated };
  load_history: { request: { epoch: string; after: number; upTo: number; lines: string; isLast: boolean }; reply: number };
  forget: { request: {  }; reply: Turn };
  reset_balance: { request: { rules: string }; reply: Turn };
  win: { request: {  }; reply: Win };
  statistics: { request: {  }; reply: Array<RuleSetFigures> };
  practice_today: { request: {  }; reply: PracticeToday };
  your_games: { request: { skip: number }; reply: Games };
  last_game: { request: {  }; reply: unknown };
  open_text: { request: { rules: RuleSettings; fragment?: string; text?: string; isNumber?: boolean }; reply: Turn };
  share: { request: {  }; reply: Shared };
  ask_coach: { request: { effort: number; isLive?: boolean }; reply: CoachAnswer | null };
  drop_search: { request: {  }; reply: null };
  shortest_win: { request: {  }; reply: number | null };
  can_turn_up: { request: {  }; reply: boolean };
  hint: { request: { nudgeFirst: boolean }; reply: Advice };
  draw_to: { request: { card: string }; reply: Array<string> };
  method_in_force: { request: {  }; reply: Method };
  seen_stock: { request: {  }; reply: Array<StockCard> };
  chances: { request: { game: unknown; known: number }; reply: Chances };
  lesson: { request: { game: unknown }; reply: Lesson };
  losing_move: { request: { game: unknown; effort: number }; reply: HiddenCards };
  moments: { request: { game: unknown }; reply: Array<Moment> };
  move_list: { request: { game: unknown }; reply: Array<Sentence> };
  past_position: { request: { game: unknown; at?: number; showsHidden?: boolean }; reply: PastPosition };
  retry: { request: {  }; reply: RetryState };
  end_retry: { request: {  }; reply: Turn };
  study: { request: { game: unknown }; reply: Array<StoredEntry> };
  study_ahead: { request: {  }; reply: null };
  unstudied: { request: {  }; reply: Array<string> };
  begin_practice: { request: { plan: Array<unknown>; game: unknown; draw: number; habit: string | null; isAhead: boolean }; reply: PuzzleTurn };
  plan_practice: { request: { attempt: unknown; draw: number; habit: string | null; isAhead: boolean }; reply: Planned };
  practice_options: { request: { attempt: unknown; source?: string | null }; reply: Sentence };
  practice_step: { request: { attempt: unknown; step: "move" | "draw_to" | "judge" | "back" | "forward" | "again" | "help"; gesture?: Gesture | null; card?: string }; reply: PuzzleTurn };
}
