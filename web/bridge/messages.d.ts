// Written by `python build.py types` from engine/klondike/page/messages/.

export type Cause = "newer" | "history" | "index";

export type Event = "started" | "linked" | "followed" | "dealt" | "opened" | "moved" | "undone" | "won" | "stuck" | "finished" | "left_dead_end";

export type Help = "hint" | "coach";

export type Level = "winnable" | "easy" | "medium" | "hard";

export type Response = Answered | Refused | Working;

export type Sound = "draw" | "move" | "home" | "win";

export type WayBack = "previous" | "waiting";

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

export interface StoredEntry {
  key: string;
  value: unknown;
  line: string;
  replaces?: string;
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
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
}

export interface Gesture {
  source: string;
  target: string;
  card?: string;
  covered?: boolean;
}

export interface Attempt {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  source: string;
  target: string;
  card?: string;
  covered?: boolean;
  on: string;
  safeHome: boolean;
}

export interface Play {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  move: string;
  join: boolean;
  safeHome?: boolean;
}

export interface Rewind {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  to: number;
}

export interface Options {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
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
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  help: "hint" | "coach";
  game?: unknown;
}

export interface RuleSettings {
  draw: string;
  passes: string;
  score: string;
}

export interface Found {
  number?: string;
  level?: "winnable" | "easy" | "medium" | "hard";
  daily?: string;
}

export interface UnderRules {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  rules: RuleSettings;
}

export interface New {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  rules: RuleSettings;
  number?: string;
  level?: "winnable" | "easy" | "medium" | "hard";
  daily?: string;
}

export interface Find {
  rules: RuleSettings;
  level?: "winnable" | "easy" | "medium" | "hard";
  daily?: string;
}

export interface Open {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  game: unknown;
}

export interface Branch {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  game: unknown;
  at: number;
  retry: "move" | "way" | null;
}

export interface OpenText {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  rules: RuleSettings;
  fragment?: string;
  text?: string;
  isNumber?: boolean;
}

export interface Start {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  rules: RuleSettings;
  number?: string;
  level?: "winnable" | "easy" | "medium" | "hard";
  daily?: string;
  fragment?: string;
  text?: string;
  isNumber?: boolean;
  migrated: unknown;
  spare?: unknown;
}

export interface Shared {
  deal: string;
  position: string;
  files: Record<string, string>;
}

export interface HintRequest {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  nudgeFirst: boolean;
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

export interface CanTurnUp {
  canTurnUp: boolean;
}

export interface Question {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  effort: number;
  isLive?: boolean;
}

export interface ShownMove {
  move: MoveView;
  said: Sentence;
}

export interface CoachAnswer {
  verdict: "winnable" | "unwinnable" | "unknown" | "waiting";
  said: Sentence;
  canGoOn: boolean;
  backTo: number | null;
  line: Array<string>;
  win: ShownMove | null;
  help: "hint" | "coach" | null;
}

export interface OfGame {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  game: unknown;
}

export interface Lesson {
  said: Array<Sentence>;
  loss: "not_over" | "good_play_wins" | "good_play_loses" | null;
  habit: string | null;
  at: number | null;
  entries: Array<StoredEntry>;
}

export interface Mark {
  at: number;
  kind: "mistake" | "slip" | "gaveUp" | "good" | "lucky" | "unlucky" | "losing";
  title: Sentence;
  said: Array<Sentence>;
  step: Sentence | null;
  chain: Array<string>;
}

export interface Moments {
  marks: Array<Mark>;
}

export interface ChancesFrom {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  game: unknown;
  known: number;
}

export interface Chances {
  marks: Array<Mark>;
  chances: Array<number>;
}

export interface MoveList {
  moves: Array<Sentence>;
}

export interface AtMove {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  game: unknown;
  at: number;
  showsHidden?: boolean;
}

export interface StockCard {
  card: string | null;
  isOnTop: boolean;
  comesRound: boolean;
}

export interface PastPosition {
  view: View;
  stock: Array<StockCard>;
  said: Array<Sentence>;
  next: MoveView | null;
}

export interface LookAtCards {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  game: unknown;
  effort: number;
}

export interface HiddenCards {
  said: Sentence;
  canGoOn: boolean;
  mark: Mark | null;
  betterLoses: Array<number>;
  help: "hint" | "coach";
}

export interface RetryState {
  said: Array<Sentence>;
  isOver: boolean;
  backTo: number | null;
  advice: ShownMove | null;
  stock: Array<StockCard>;
  help: "hint" | "coach";
}

export interface Method {
  order: Sentence;
  steps: Array<Sentence>;
  terms: Array<Sentence>;
}

export interface SeenStock {
  stock: Array<StockCard>;
}

export interface DrawTo {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  card: string;
}

export interface Load {
  epoch: string;
  after: number;
  upTo: number;
  lines: string;
  isLast: boolean;
}

export interface Loaded {
  upTo: number;
}

export interface News {
  on: string;
  latest: number;
  balance: [number, number | null, string, number] | null;
  leftAt: Array<number>;
  keys: Array<string>;
  daily: string | null;
}

export interface CatchUp {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  on: string;
  latest: number;
  balance: [number, number | null, string, number] | null;
  leftAt: Array<number>;
  keys: Array<string>;
  daily: string | null;
  games: Array<unknown>;
}

export interface Listing {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  skip: number;
}

export interface GameRow {
  key: string | null;
  deal: number | null;
  daily: string | null;
  rules: RulesView;
  played: number | null;
  result: "won" | "stuck" | "left" | "underWay" | "playing";
  help: Sentence | null;
  verdict: Array<Sentence>;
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

export interface HabitRow {
  habit: string | null;
  name: Sentence;
  said: Array<Sentence>;
  hasFallen: boolean;
}

export interface Progress {
  said: Sentence;
  habits: Array<HabitRow>;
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
  progress: Progress;
}

export interface Statistics {
  ruleSets: Array<RuleSetFigures>;
}

export interface LastGame {
  game: unknown;
  key: string | null;
}

export interface Unstudied {
  keys: Array<string>;
}

export interface Calendar {
  days: Record<string, "begun" | "late" | "won">;
  streak: number;
  bestStreak: number;
  wholeMonths: Array<string>;
}

export interface Today {
  day: "begun" | "late" | "won" | "new";
  isAwaited: boolean;
}

export interface DailyDate {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  rules: RuleSettings;
  date: string;
  wantsWin?: boolean;
}

export interface DailyGame {
  key: string | null;
}

export interface DailyWin {
  date: string;
  day: "begun" | "late" | "won";
  streak: number;
}

export interface Win {
  said: Array<Sentence>;
  streak: number | null;
  help: Array<Sentence>;
  challenge: Sentence;
  link: string;
  daily: DailyWin | null;
}

export interface ShortestWin {
  moves: number | null;
}

export interface ResetBalance {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  rules: string;
}

export interface Entries {
  entries: Array<unknown>;
  skipDamaged: boolean;
}

export interface NewEntries {
  entries: Array<StoredEntry>;
}

export interface Earlier {
  game: unknown;
  statistics: unknown;
  strayed?: unknown;
}

export interface Migrated {
  entries: Array<StoredEntry>;
  game: unknown;
  damaged: Array<"game" | "statistics" | "strayed">;
  newer: boolean;
}

export interface Unpack {
  export: unknown;
}

export interface Unpacked {
  entries: Array<StoredEntry>;
  game: unknown;
  isWhole: boolean;
}

export interface Arrival {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  game: unknown;
  before: Array<number>;
}

export interface Arrived {
  listed: Array<number>;
  added: number;
  goneOn: number;
  latest: number;
  game: unknown;
}

export interface Adopt {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  latest: number;
  game: unknown;
}

export interface OfAttempt {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  attempt: unknown;
  source?: string;
}

export interface Wish {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  attempt: unknown;
  source?: string;
  draw: number;
  habit: string | null;
  isAhead: boolean;
}

export interface Planned {
  plan: unknown;
  key: string | null;
}

export interface Begin {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  attempt: unknown;
  source?: string;
  draw: number;
  habit: string | null;
  isAhead: boolean;
  plan: unknown;
  game: unknown;
}

export interface Step {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  attempt: unknown;
  source?: string;
  step: "move" | "draw_to" | "judge" | "back" | "forward" | "again" | "help";
  gesture?: Gesture;
  card?: string;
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

export interface PracticeToday {
  results: Array<boolean | null>;
  said: Array<Sentence>;
  isAwaited: boolean;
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
  cause: "newer" | "history" | "index" | null;
}

export interface Working {
  progress: number | null;
}

export interface Operations {
  find: { request: Find; reply: Found };
  branch: { request: Branch; reply: Turn };
  deal_again: { request: Open; reply: Turn };
  go_back: { request: Command; reply: Turn };
  new: { request: New; reply: Turn };
  open_game: { request: Open; reply: Turn };
  restart: { request: Command; reply: Turn };
  finish: { request: Command; reply: Line };
  move: { request: Attempt; reply: Turn };
  note_help: { request: Helped; reply: Turn };
  options: { request: Options; reply: Said };
  play: { request: Play; reply: Turn };
  redo: { request: Command; reply: Turn };
  rewind: { request: Rewind; reply: Turn };
  sweep: { request: Command; reply: Turn };
  undo: { request: Command; reply: Turn };
  undo_ending: { request: Command; reply: Turn };
  follow: { request: Command; reply: Turn };
  start: { request: Start; reply: Turn };
  warm_up: { request: Command; reply: null };
  catch_up: { request: CatchUp; reply: Turn };
  look_up: { request: Command; reply: News };
  calendar: { request: Command; reply: Calendar };
  daily_game: { request: DailyDate; reply: DailyGame };
  today: { request: Command; reply: Today };
  adopt: { request: Adopt; reply: Turn };
  arrival: { request: Arrival; reply: Arrived };
  check_entries: { request: Entries; reply: NewEntries };
  migrate: { request: Earlier; reply: Migrated };
  unpack: { request: Unpack; reply: Unpacked };
  load_history: { request: Load; reply: Loaded };
  forget: { request: Command; reply: Turn };
  reset_balance: { request: ResetBalance; reply: Turn };
  win: { request: Command; reply: Win };
  statistics: { request: Command; reply: Statistics };
  practice_today: { request: Command; reply: PracticeToday };
  your_games: { request: Listing; reply: Games };
  last_game: { request: Command; reply: LastGame };
  open_text: { request: OpenText; reply: Turn };
  share: { request: Command; reply: Shared };
  ask_coach: { request: Question; reply: CoachAnswer };
  drop_search: { request: Command; reply: null };
  shortest_win: { request: Command; reply: ShortestWin };
  can_turn_up: { request: Command; reply: CanTurnUp };
  hint: { request: HintRequest; reply: Advice };
  draw_to: { request: DrawTo; reply: Line };
  method_in_force: { request: Command; reply: Method };
  seen_stock: { request: Command; reply: SeenStock };
  chances: { request: ChancesFrom; reply: Chances };
  lesson: { request: OfGame; reply: Lesson };
  losing_move: { request: LookAtCards; reply: HiddenCards };
  moments: { request: OfGame; reply: Moments };
  move_list: { request: OfGame; reply: MoveList };
  past_position: { request: AtMove; reply: PastPosition };
  retry: { request: Command; reply: RetryState };
  end_retry: { request: Command; reply: Turn };
  study: { request: OfGame; reply: NewEntries };
  unstudied: { request: Command; reply: Unstudied };
  begin_practice: { request: Begin; reply: PuzzleTurn };
  plan_practice: { request: Wish; reply: Planned };
  practice_options: { request: OfAttempt; reply: Said };
  practice_step: { request: Step; reply: PuzzleTurn };
}
