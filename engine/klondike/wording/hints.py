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

MOVE_FOR_NOTHING = Text("Leads to playing the {goal}; the only progress left turns up nothing.")
DRAW_FOR_NOTHING = Text("Draw to the {card}; the only progress left turns up nothing.")
MOVE_IN_THE_DARK = Text("Leads to playing the {goal}; no way to turn up a card or win is in sight.")
DRAW_IN_THE_DARK = Text("Draw to the {card}; no way to turn up a card or win is in sight.")

NUDGE = Text("There is a good move from the marked pile. Press Hint again to see it.")
SPOKEN_NUDGE = Text("There is a good move from column {column}. Press Hint again to hear it.")
SPOKEN_NUDGE_ELSEWHERE = Text(
    "There is a good move outside the columns. Press Hint again to hear it."
)
SPOKEN = Text("Hint: {move}. {reason}")
NONE_WHEN_WON = Text("The game is won, so there is no hint.")
NONE_WHEN_STUCK = Text("The game is stuck, so there is no hint.")
