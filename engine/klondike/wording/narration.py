"""What happens on the table. Most of it is for screen readers, which know columns by number."""

from .sentence import Text

# A move, by name
DRAW = Text("Draw")
TURN_OVER = Text("Turn the waste over")
CARD_HOME = Text("{card} to its foundation")
CARD_TO_EMPTY = Text("{card} to empty column {column}")
CARD_ONTO = Text("{card} onto {below} in column {column}")
RUN_TO_EMPTY = Text("{card} and {more} more to empty column {column}")
RUN_ONTO = Text("{card} and {more} more onto {below} in column {column}")

# The same for the eye, which finds no numbers on the columns
SHOWN_TO_EMPTY = Text("{card} to an empty column")
SHOWN_ONTO = Text("{card} onto {below}")

MOVED = Text("{move}.")
DREW = Text("Drew {card}.")
DREW_TWO = Text("Drew {first}, {card} on top.")
DREW_THREE = Text("Drew {first}, {second}, {card} on top.")
TURNED_OVER = Text("Turned the waste over.")
TURNED_UP = Text("Turned up {card}.")
WASTE_SHOWS = Text("The waste shows {card}.")
UNDONE = Text("Undone: {move}.")
UNDONE_MANY = Text("Undone: {count} move.", "Undone: {count} moves.")
REDONE = Text("Redone: {move}.")
REDONE_MANY = Text("Redone: {count} move.", "Redone: {count} moves.")
CAN_MOVE = Text("Can move: {moves}.")
NO_MOVES = Text("There is no move.")

DEALT = Text("New game dealt.")
FINISHED_FIRST = Text("Your last game was a certain win, so it was finished for you.")
OPENED_DEAL = Text("Opened the deal.")
OPENED_GAME = Text("Opened the game.")
RESTARTED = Text("Restarted the deal.")
TAKEN_BACK = Text("Back in your last game.")
DAILY_GOES_ON = Text("That daily deal is already on the table.")
BRANCHED = Text("Trying other moves. The game as it was played stays in Your games.")
