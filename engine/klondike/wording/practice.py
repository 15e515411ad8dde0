"""What practice says, and what Statistics says of the player's progress."""

from .sentence import Text

FIND_THE_WAY = Text("Find the way")
WHICH_MOVE = Text("Which move?")
TURN_UP_IN = Text(
    "Turn up a hidden card. It can be done in {count} play, not counting draws.",
    "Turn up a hidden card. It can be done in {count} plays, not counting draws.",
)
CHOOSE = Text("One of the moves here is tempting, and costs games. Make a good one.")
CHOOSE_AGAIN = Text("You went wrong here in one of your own games. Make a good move.")
PUTS_OFF = Text("That only puts off the choice.")
NOT_CHOSEN_YET = Text("No harm done, but the choice is still to be made.")
OUT_OF_REACH = Text("Drawing does not bring the {card} to the top.")
IS_OVER = Text("This puzzle is over.")
GO_BACK_FIRST = Text("Go back first, and then try another way.")
RIGHT = Text("Right!")
TEMPTING = Text("The tempting move was this: {move}.")
THE_ANSWER = Text("That was the answer.")
COMES_BACK = Text("This position will come back another day.")
NOT_THAT = Text("Not that one.")
FIRST_MOVE = Text("Begin with this: {move}.")
FIRST_DRAW_TO = Text("Draw to the {card}, and then: {move}.")
IDEA_SPLIT = Text("Look for a run that can be split.")
IDEA_TAKE_BACK = Text("Look for a card that can come back from its foundation.")
IDEA_COLUMN = Text("Look for a column that can be emptied.")
IDEA_ORDER = Text("Not every waste card that fits should be played. Their order matters.")
DONE_TODAY = Text("That is today’s five. Stop here, or go on.")

TOO_FEW = Text(
    "Finish {count} more game to see how you compare with good play.",
    "Finish {count} more games to see how you compare with good play.",
)
STUDYING = Text("Looking at your recent games…")
AGAINST_GOOD_PLAY = Text(
    "Good play wins {good} of your last {count} deal. You won {won}.",
    "Good play wins {good} of your last {count} deals. You won {won}.",
)
TIMES_NOW = Text(
    "{count} time in your last {games} games.", "{count} times in your last {games} games."
)
TIMES_BEFORE = Text(
    "In the {games} games before: {count} time.", "In the {games} games before: {count} times."
)
COST_IN_WINS = Text("That cost about {count} win.", "That cost about {count} wins.")
COST_UNDER_A_WIN = Text("That cost less than one win.")
COST_IN_CARDS = Text(
    "That kept about {count} card from going home.",
    "That kept about {count} cards from going home.",
)
