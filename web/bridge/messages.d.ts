// Written by `python build.py types` from engine/klondike/page/messages/.

export type Cause = "newer" | "history" | "index" | "confirm";

export type Event = "started" | "linked" | "followed" | "dealt" | "opened" | "moved" | "undone" | "won" | "stuck";

export type Help = "hint" | "coach";

export type Level = "winnable" | "easy" | "medium" | "hard";

export type Offer = "take_back" | "waiting";

export type Response = Answered | Refused | Working;

export type Sound = "draw" | "move" | "home" | "win";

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
  isUnderWay: boolean;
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
  events: Array<"started" | "linked" | "followed" | "dealt" | "opened" | "moved" | "undone" | "won" | "stuck">;
  entries: Array<StoredEntry>;
  sound: "draw" | "move" | "home" | "win" | null;
  offer: "take_back" | "waiting" | null;
  needsStanding: boolean;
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
  isDetour?: boolean;
}

export interface Branch {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  game: unknown;
  isDetour?: boolean;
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
  bytes?: string;
  isNumber?: boolean;
  isConfirmed?: boolean;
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
  bytes?: string;
  isNumber?: boolean;
  isConfirmed?: boolean;
  migrated: unknown;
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

export interface ReviewFrom {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  game: unknown;
  known: number | null;
}

export interface Mark {
  at: number;
  kind: "mistake" | "slip" | "gaveUp" | "good" | "lucky" | "unlucky" | "losing";
  said: Array<Sentence>;
}

export interface ReviewPart {
  chances: Array<number>;
  marks: Array<Mark>;
  isLast: boolean;
  verdict: Sentence | null;
  look: number | null;
  lesson: Sentence | null;
  habit: string | null;
  entries: Array<StoredEntry>;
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
  isVerdict: boolean;
  canGoOn: boolean;
  mark: Mark | null;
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

export interface FoundStanding {
  standing: unknown;
}

export interface SetStanding {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  standing: unknown;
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
  verdict: Sentence | null;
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
  habit: string;
  name: Sentence;
  said: Array<Sentence>;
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
  day: "begun" | "late" | "won" | "new" | null;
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
}

export interface Arrived {
  games: number;
  latest: number;
  game: unknown;
  isOursLatest: boolean;
}

export interface Adopt {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  games: number;
  latest: number;
  game: unknown;
  isOursLatest: boolean;
}

export interface OfDraw {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  draw: number;
}

export interface Wish {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  draw: number;
  habit: string | null;
  drill: unknown;
}

export interface Plan {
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
  draw: number;
  plan: unknown;
  game: unknown;
}

export interface OfDrill {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  drill: unknown;
}

export interface Step {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  drill: unknown;
  step: "move" | "draw_to" | "undo" | "help" | "answer";
  gesture?: Gesture;
  card?: string;
}

export interface DrillOptions {
  save: unknown;
  now: number;
  today: string;
  carries: boolean;
  tab: string;
  isLoaded?: boolean;
  drill: unknown;
  source?: string;
}

export interface DrillTurn {
  drill: unknown;
  view: View;
  stock: Array<StockCard>;
  title: Sentence;
  said: Array<Sentence>;
  spoken: Array<Sentence>;
  state: "open" | "judging" | "wrong" | "answering" | "right" | "shown";
  helpGiven: number;
  pointsOut: MoveView | null;
  canUndo: boolean;
  number: number;
  aDay: number;
  entries: Array<StoredEntry>;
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
  cause: "newer" | "history" | "index" | "confirm" | null;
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
  note_help: { request: Helped; reply: Turn };
  new: { request: New; reply: Turn };
  restart: { request: Command; reply: Turn };
  open_game: { request: Open; reply: Turn };
  deal_again: { request: Open; reply: Turn };
  branch: { request: Branch; reply: Turn };
  take_back: { request: Command; reply: Turn };
  go_back: { request: Command; reply: Turn };
  start: { request: Start; reply: Turn };
  follow: { request: Command; reply: Turn };
  warm_up: { request: Command; reply: null };
  load_history: { request: Load; reply: Loaded };
  standing: { request: Command; reply: FoundStanding };
  set_standing: { request: SetStanding; reply: Turn };
  forget: { request: Command; reply: Turn };
  set_carry: { request: Command; reply: Turn };
  reset_balance: { request: ResetBalance; reply: Turn };
  find: { request: Find; reply: Found };
  open_text: { request: OpenText; reply: Turn };
  share: { request: Command; reply: Shared };
  hint: { request: HintRequest; reply: Advice };
  can_turn_up: { request: Command; reply: CanTurnUp };
  ask_coach: { request: Question; reply: CoachAnswer };
  drop_search: { request: Command; reply: null };
  review: { request: ReviewFrom; reply: ReviewPart };
  move_list: { request: OfGame; reply: MoveList };
  past_position: { request: AtMove; reply: PastPosition };
  losing_move: { request: LookAtCards; reply: HiddenCards };
  retry: { request: Command; reply: RetryState };
  end_retry: { request: Command; reply: Turn };
  statistics: { request: Command; reply: Statistics };
  games: { request: Listing; reply: Games };
  today: { request: Command; reply: Today };
  calendar: { request: Command; reply: Calendar };
  daily_game: { request: DailyDate; reply: DailyGame };
  unstudied: { request: Command; reply: Unstudied };
  study: { request: OfGame; reply: NewEntries };
  plan_practice: { request: Wish; reply: Plan };
  begin_practice: { request: Begin; reply: DrillTurn };
  prepare_practice: { request: OfDraw; reply: null };
  practice_step: { request: Step; reply: DrillTurn };
  judge_practice: { request: OfDrill; reply: DrillTurn };
  practice_options: { request: DrillOptions; reply: Said };
  win: { request: Command; reply: Win };
  shortest_win: { request: Command; reply: ShortestWin };
  migrate: { request: Earlier; reply: Migrated };
  unpack: { request: Unpack; reply: Unpacked };
  check_entries: { request: Entries; reply: NewEntries };
  arrival: { request: Arrival; reply: Arrived };
  adopt: { request: Adopt; reply: Turn };
}
