"""What practice says, and what Statistics says of the player's progress."""

from .sentence import Text

FIND_THE_WAY = Text("Find the way")
WAY_OF_LEVEL = Text("Find the way, level {level}")
WHICH_MOVE = Text("Which move?")
TURN_UP_IN = Text(
    "Turn up a hidden card. It can be done in {count} play, not counting draws.",
    "Turn up a hidden card. It can be done in {count} plays, not counting draws.",
)
FIND_A_WAY = Text("Find a way to turn up a card.")
IS_IT_TIME = Text("Is this the moment for {move}? If so, play it. If not, make a better move.")
FIND_BETTER = Text("Find a better move than {move}.")
NOT_CHOSEN_YET = Text("No harm done, but the choice is still to be made.")
IS_OVER = Text("This puzzle is over.")
GO_BACK_FIRST = Text("Go back first, and then try another way.")

RIGHT = Text("Right!")
IN_THE_FEWEST = Text("It cannot be done in fewer plays.")
NOT_THAT = Text("Not that one.")
NO_WAY_NOW = Text("From here, no card can be turned up.")
SLIP_ON_THE_WAY = Text("A card turned up, but {move} was a slip.")
IT_WAS_TIME = Text(
    "This was the moment: that move leads to getting the {card} off its hidden cards."
)
TEMPTING = Text("The tempting move was this: {move}.")
FROM_OWN_GAME = Text("This position is from one of your own games.")
COMES_BACK = Text("This position will come back another day.")
ON_THE_LINE = Text("You found it. Now make the moves that follow from it.")
PLAY_ON = Text("Play on from here.")

IDEA_CARD = Text("The card to move is the {card}.")
IDEA_SPLIT = Text("Look for a run that can be split.")
IDEA_TAKE_BACK = Text("Look for a card that can come back from its foundation.")
FIRST_MOVE = Text("Begin with this: {move}.")
FIRST_DRAW_TO = Text("Draw to the {card}, and then: {move}.")
NEXT_MOVE = Text("Next: {move}.")
ANSWER_STEP = Text("The answer, step {number} of {all}.")

DAY_SO_FAR = Text("Level {level}. Done today: {done} of {all}.")
DAY_SCORE = Text("Today: {score} of {all}.")
LEVEL = Text("You are at level {level} of {all}.")
LEVEL_UP = Text("Up to level {level}!")
DAYS_IN_A_ROW = Text("{count} day in a row.", "{count} days in a row.")

TOO_FEW = Text(
    "Finish {count} more game to see how you compare with good play.",
    "Finish {count} more games to see how you compare with good play.",
)
STUDYING = Text("Looking at your recent games…")
AGAINST_GOOD_PLAY = Text(
    "Good play wins {good} of your last {count} deal. You won {won}.",
    "Good play wins {good} of your last {count} deals. You won {won}.",
)
RATE = Text("{rate} a game in your last {games} games.")
RATE_FELL = Text("Less often: {rate} a game in your last {games} games, down from {before}.")
RATE_ROSE = Text("More often: {rate} a game in your last {games} games, up from {before}.")
STOPPED = Text("You have stopped: none in your last {games} games, down from {before} a game.")
COST_IN_WINS = Text("That cost about {count} win.", "That cost about {count} wins.")
