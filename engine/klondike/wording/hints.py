"""Why a hint is good. `card` is what moves now, and `goal` what the plan is for."""

from .sentence import Text

SEE_A_CARD = Text("Draw to see a new card.")
SEE_PAST_A_CARD = Text(
    "Draw to see a new card; the {card} can wait until you know the whole stock."
)
ACE_WAITS = Text(
    "Draw to the {card}; the {ace} waits, as taking it changes which cards come round."
)

TURNS_UP = Text("Turns up the card under the {goal}.")
TURNS_UP_DEEPEST = Text("Turns up a card in the deepest column.")
PLACE_FOR_GOAL = Text("Makes a place for the {goal}, so that you can turn up the card under it.")
PLACE_ON_THE_WAY = Text(
    "Makes a place for the {next}, on the way to turning up the card under the {goal}."
)
COLUMN_FOR_GOAL = Text(
    "Empties a column for the {goal}, so that you can turn up the card under it."
)
FREES_ON_THE_WAY = Text(
    "Frees the {card} to go home, on the way to turning up the card under the {goal}."
)
FREES_GOAL = Text("Frees the {card} to go home, which turns up the card under it.")
HOME_ON_THE_WAY = Text("Sends the {card} home, on the way to turning up the card under the {goal}.")
MOVE_ON_THE_WAY = Text("Moves the {card}, on the way to turning up the card under the {goal}.")
DRAW_FOR_GOAL = Text("Draw to the {card}: it takes the {goal}, which turns up a card.")
DRAW_ON_THE_WAY = Text("Draw to the {card}, on the way to turning up the card under the {goal}.")

ACE_HOME = Text("Sends the {card} home, as Aces are no use in a column.")
TWO_HOME = Text("Sends the {card} home, as twos are no use in a column.")
SAFE_HOME = Text("Sends the {card} home, where it is safe, as no lower card needs it.")
DRAW_FOR_SAFE = Text("Draw to the {card}: it can go home safely.")

FREES_TO_WIN = Text("Frees the {card} to go home, on the way to a certain win.")
HOME_TO_WIN = Text("Sends the {card} home, on the way to a certain win.")
MOVE_TO_WIN = Text("Moves the {card}, on the way to a certain win.")
DRAW_TO_WIN = Text("Draw to the {card}, on the way to a certain win.")

USE_WASTE = Text("Plays the {card} before it is buried, as passes are limited.")

IN_PASSING = Text("Plays the {card} now, so that it need not come round again.")
DRAW_TO_PLAY = Text("Draw to the {card}: it can be played.")
DRAW_THEN_MOVE = Text("Draw on; the next card to play after that is the {card}.")
MAKES_ROOM = Text("Moves the {card}, which may help to turn up a card.")

NONE_CAN_TURN_UP = Text("No face-down card can ever be turned up, so this game cannot be won.")
CANNOT_ALL_GO_HOME = Text("No order of moves brings every card home, so this game cannot be won.")
MOVE_IN_THE_DARK = Text("Moves the {card}, though no way forward is in sight.")
DRAW_IN_THE_DARK = Text("Draw to the {card}, though no way forward is in sight.")

NUDGE = Text("There is a good move from the marked pile. Press Hint again to see it.")
SPOKEN_NUDGE = Text("There is a good move from column {column}. Press Hint again to hear it.")
SPOKEN_NUDGE_ELSEWHERE = Text(
    "There is a good move outside the columns. Press Hint again to hear it."
)
SPOKEN = Text("Hint: {move}. {reason}")
NONE_WHEN_WON = Text("The game is won, so there is no hint.")
NONE_WHEN_STUCK = Text("The game is stuck, so there is no hint.")
