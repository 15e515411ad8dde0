// What the page's scripts say. Fixed text is in the markup, and names.js names cards and piles.

import { text, textFor } from "./sentence.js";

export const STATUS = {
  drawOne: textFor("name of the rules in force", "Draw one"),
  drawThree: textFor("name of the rules in force", "Draw three"),
  unlimitedPasses: text("unlimited passes"),
  onePass: text("one pass"),
  threePasses: text("three passes"),
  passes: text("{count} pass", "{count} passes"),
  standard: text("Standard score"),
  vegas: text("Vegas score"),
  deal: text("Deal {deal}"),
  ownDeck: text("Your own deck"),
  daily: text("Daily deal, {date}"),
  beat: text("Beat {count} move", "Beat {count} moves"),
  winnable: textFor("label of the deal on the table", "Winnable"),
  easy: text("Winnable, easy"),
  medium: text("Winnable, medium"),
  hard: text("Winnable, hard"),
  score: text("Score {amount}"),
  balance: text("Balance {amount}"),
  pass: text("Pass {pass} of {passes}"),
};

export const LOADING = {
  progress: text("Loading the game: {percent}%"),
  starting: text("Starting…"),
  noConnection: text("{file} could not be downloaded: there is no connection to the site."),
  badStatus: text("{file} could not be downloaded: the server answered {status}."),
  brokeOff: text("{file} could not be downloaded: the connection broke off."),
  damaged: text("{file} could not be downloaded: it arrived damaged."),
  stalled: text("{file} could not be downloaded: nothing more is arriving."),
  noArt: text("Some card pictures could not be downloaded, so the cards are plainer."),
  noLanguage: text("That language could not be downloaded. It needs a connection the first time."),
  retry: textFor("button: download again", "Try again"),
  noWorker: text("This browser would not start the game."),
  silent: text("The game stopped answering."),
  crashed: text("The game broke down, perhaps from a damaged file: {detail}"),
  offline: text("Ready to play offline."),
};

export const GAME = {
  ok: text("OK"),
  dismiss: text("Dismiss"),
  stillStarting: text("One moment: the game is still starting."),
  pending: text("Your move will be made as soon as the game has started."),
  failed: text("Something went wrong, and your game is unchanged: {detail}"),
  followed: text("This game was changed in another tab, and is up to date here."),
  overtaken: text("Another tab changed this game first, so your last action here was not applied."),
  canTakeBack: text("Take back returns to the game that you left."),
  isWaiting: text("Your own game is waiting."),
  canFinish: text("The win is certain. Finish, or the key E, plays it out."),
  finishing: text("Finishing the game."),
  findingDeal: text("Finding a deal that can be won…"),
  playHint: textFor("button: make the hinted move", "Play"),
  undo: text("Undo"),
  coach: text("Coach"),
  noHintYet: text("There is no hint to play. Ask for one first."),
  findingMove: text("Looking for a good move…"),
};

export const RESULT = {
  won: text("You won!"),
  stuck: text("You’re stuck"),
  allHome: text(
    "All 52 cards are home, in {count} move.",
    "All 52 cards are home, in {count} moves.",
  ),
  noProgress: text(
    "No moves, in any order, can turn up a card, play one from the waste or bring more home.",
  ),
  score: text("Score: {amount}."),
  balance: text("Balance: {amount}."),
  daily: {
    won: text("The daily deal of {date}, won on time."),
    late: text("The daily deal of {date}, won late."),
  },
  copied: text("A challenge is copied. Paste it to a friend."),
  stillStuck: text("This game is stuck."),
};

export const COACH = {
  looking: text("The coach is looking at every card…"),
  longer: text("Search longer"),
  goBack: text("Go back to a winnable position"),
  showMove: text("Which move wins?"),
  showingWin: text("Showing a win in {count} move.", "Showing a win in {count} moves."),
  liveLooking: text("Coach: looking…"),
  winnable: text("Coach: can be won"),
  unwinnable: text("Coach: cannot be won"),
  unknown: text("Coach: not sure"),
  waiting: text("Coach: waits to be asked"),
};

export const REVIEW = {
  working: text("Going through the moves…"),
  looking: text("Looking at every card…"),
  replay: text("Replay of a win in {count} move", "Replay of a win in {count} moves"),
  watch: text("Watch"),
  pause: text("Pause"),
  theDeal: textFor("position before the first move", "The deal"),
  place: text("Move {move} of {moves}"),
  beforeMove: text("Before move {move}"),
  chance: text("Chance {percent}%"),
  betterLoses: text("This time, the better move would have lost the game."),
};

export const PRACTICE = {
  preparing: text("Setting up a position…"),
  count: text("{number} of {all}"),
  extra: text("Number {number} today"),
  help: [text("Give me the idea"), text("Show the first move"), text("Show the answer")],
};

export const STOCK = {
  unseen: text("Not seen yet"),
  onTop: text("{card}, on top of the waste"),
  comesRound: text("{card}, which comes round"),
  outOfReach: text("{card}, out of reach"),
};

export const SHARING = {
  badLink: text("This link cannot be opened. {reason}"),
  badDeal: text("This deal cannot be opened. {reason}"),
  linkCopied: text("The link is copied."),
  codeCopied: text(
    "This copy of the game has no address, so the deal’s code is copied. A friend can paste it onto their table.",
  ),
  code: text("Paste this into Klondike solitaire: {code}"),
  dealCopied: text("The deal is copied."),
  notCopied: text("This browser would not copy it, so it is selected in the box for you."),
};

export const HISTORY = {
  reading: text("Reading your games…"),
  noGames: text("No games yet. A deal counts from its first move."),
  won: textFor("how one game ended", "Won"),
  stuck: text("Stuck"),
  left: text("Not finished"),
  playing: text("On the table"),
  underWay: textFor("how one game stands", "Under way"),
  moves: text("{count} move", "{count} moves"),
  undated: text("No date"),
  replay: text("Replay"),
  replayOf: text("Replay {name} from the start"),
  review: textFor("button in a row of Your games", "Review"),
  reviewOf: text("Review {name}"),
  gone: text("That game is no longer in the history."),
  cannotOpen: text("That game cannot be opened. {reason}"),
  cleared: text("Your history is cleared."),
};

export const STATISTICS = {
  played: text("Played"),
  won: textFor("number of games won", "Won"),
  wonShare: text("{won} ({percent}%)"),
  coached: text("Won with coach"),
  underWay: text("Under way"),
  streak: textFor("figure in Statistics", "Streak"),
  bestStreak: text("Best streak"),
  fewestMoves: text("Fewest moves"),
  balance: text("Balance"),
  resetBalance: text("Reset the balance"),
  balanceReset: text("The balance is reset."),
  averageMoves: text("Average moves in a win"),
  bestScore: text("Best score"),
  unaided: text("Wins without hint or undo"),
  wonOf: text("{won} of {played}"),
  percent: text("{percent}%"),
  trend: text("Your win rate went from {first}% to {last}%"),
  trendKey: text(
    "Win rate over time, {count} game at a time",
    "Win rate over time, {count} games at a time",
  ),
  practice: text("Practice"),
  practise: text("Practise"),
  practiseHabit: text("Practise: {habit}"),
};

export const DAILY = {
  today: {
    new: text("Not played today"),
    begun: text("Begun today"),
    won: text("Won today"),
  },
  streak: text("Daily streak: {count} day", "Daily streak: {count} days"),
  bestStreak: text("Best: {count} day", "Best: {count} days"),
  offer: text("Today’s daily deal is ready."),
  play: textFor("button: begin today's daily deal", "Play"),
  won: text("{date}: won"),
  late: text("{date}: won late"),
  begun: text("{date}: begun"),
};

export const STORAGE = {
  unsaved: text(
    "This browser’s storage is full or blocked. You can play on, but new moves are not saved.",
  ),
  settingsUnsaved: text(
    "This browser’s storage is full or blocked, so these settings last only for this visit.",
  ),
  damaged: {
    game: text("Your saved game could not be read. The damaged data has been set aside."),
    settings: text("Your saved settings could not be read. The damaged data has been set aside."),
    statistics: text(
      "Your saved statistics could not be read. The damaged data has been set aside.",
    ),
  },
  saveCopy: text("Save a copy"),
  newer: text(
    "A newer version of the game has saved data here. That data is set aside for it, untouched.",
  ),
  mayBeDeleted: text(
    "This browser deletes a site’s data after a week without a visit. An export keeps your games safe.",
  ),
  export: text("Export"),
  exportIncomplete: text("The history could not be read, so this export has only part of it."),
  importing: text("Importing: {percent}%"),
  imported: text("Imported. {count} game was new.", "Imported. {count} games were new."),
  importedNothingNew: text("Imported. No game in it was new."),
  importedMoves: text(
    "It brought more moves of {count} game that you had.",
    "It brought more moves of {count} games that you had.",
  ),
  gameNotImported: text("The history is imported, but the file’s own game could not be opened."),
  unreadable: text(
    "Your past games cannot be read just now. You can play on, and nothing is lost.",
  ),
  notImported: text("Nothing was imported. {reason}"),
  full: text("This browser's storage is full or blocked."),
  tooLarge: text("It is over the limit of {megabytes} MB."),
  notJson: text(
    "It is not an export from this game, or it is cut short or was saved again by another program.",
  ),
  tooDeep: text("It is nested too deeply to be an export."),
};

export const TABLE = {
  ranks: { A: text("Ace"), J: text("Jack"), Q: text("Queen"), K: text("King") },
  cards: {
    C: text("{rank} of clubs"),
    D: text("{rank} of diamonds"),
    H: text("{rank} of hearts"),
    S: text("{rank} of spades"),
  },
  piles: {
    stock: text("Stock: {cards}"),
    waste: text("Waste: {cards}"),
    c: text("Clubs foundation: {cards}"),
    d: text("Diamonds foundation: {cards}"),
    h: text("Hearts foundation: {cards}"),
    s: text("Spades foundation: {cards}"),
  },
  column: text("Column {column}: {cards}"),
  empty: text("empty"),
  count: text("{count} card", "{count} cards"),
  faceDown: text("{count} face down"),
  over: text("over {card}"),
  turnsOver: text("turns the waste over"),
  read: text("{pile}."),
  pickedUp: text("Picked up, with the {card} on top."),
  putBack: text("Put back."),
};
