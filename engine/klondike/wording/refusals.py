"""Why a move or a command is refused."""

from .sentence import Text

GAME_IS_WON = Text("The game is won, so there are no more moves.")
NO_PASSES_LEFT = Text("No passes are left, so the waste cannot be turned over.")
NO_TALON = Text("The stock and the waste are both empty.")

EMPTY_WASTE = Text("There is no card to move: the waste is empty.")
EMPTY_FOUNDATION = Text("There is no card to move: that foundation is empty.")
EMPTY_COLUMN = Text("There is no card to move: column {column} is empty.")
COVERED_IN_WASTE = Text("Only the top card of the waste is in play.")
COVERED_IN_FOUNDATION = Text("Only the top card of a foundation is in play.")
FACE_DOWN = Text("A face-down card cannot move. It turns up once it is uncovered.")
TOO_FEW_CARDS = Text(
    "There is only {count} card in column {column}.",
    "There are only {count} cards in column {column}.",
)
NOT_IN_PLAY = Text("The {card} is not in play there.")

ALREADY_THERE = Text("The {card} is already in column {column}.")
ALREADY_HOME = Text("The {card} is already on its foundation.")
ONE_AT_A_TIME = Text("Cards go to the foundations one at a time.")
NOT_NEXT = Text("The {card} cannot go home yet: its foundation needs the {needed}.")
ONLY_A_KING = Text("Only a King can go into an empty column.")
KING_ON_A_CARD = Text("The {card} cannot go on the {below}: a King moves only to an empty column.")
SAME_COLOUR = Text("The {card} cannot go on the {below}: colours must alternate.")
WRONG_RANK = Text(
    "The {card} cannot go on the {below}: columns build down, so it needs the {one} or the {other}."
)
ONTO_STOCK = Text("Cards cannot be put on the stock.")
ONTO_WASTE = Text("Cards cannot be put on the waste.")
NONE_CAN_GO_HOME = Text("No card can go home now.")
NOWHERE_TO_GO = Text("The {card} has nowhere to go.")

NOTHING_TO_UNDO = Text("There is no move to undo.")
NOTHING_TO_REDO = Text("There is no move to redo.")
GAME_TOO_LONG = Text("A game holds at most {limit} moves. Undo or restart.")
CANNOT_FINISH = Text("This game cannot be finished yet.")
ANOTHER_GAME = Text("That move was meant for another game, so it was not made.")
OUT_OF_REACH = Text("Drawing does not bring the {card} to the top.")
