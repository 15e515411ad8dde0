"""Why text from outside cannot be read."""

from .sentence import Text

OVER_THE_LIMIT = Text("The input is over the limit of 1 MB.")
FAR_TOO_LONG = Text("This is far more than one deal: over {limit} characters.")

# Notation
NOT_A_CARD = Text("{text} is not a card.")
NOT_CARD_NOTATION = Text(
    "{text} is not a card: write a rank from {ranks}, then a suit from {suits}."
)
NOT_A_MOVE = Text("{text} is not a move: moves look like D, W3, 4F, 27:3 or h5.")
TOO_MANY_MOVES = Text("There are {moves} moves, over the limit of {limit}.")
ILLEGAL_MOVE = Text("Move {number} ({move}) is illegal. {reason}")
UNREADABLE_MOVE = Text("Move {number} is unreadable. {reason}")
NOT_A_DEAL_NUMBER = Text("{text} is not a deal number: use a whole number from 1 to {limit}.")

EMPTY_DECK = Text("The deck is empty: it needs 52 cards.")
NOT_A_PACK = Text("The deck is not a whole pack: {faults}.")
WRONG_SIZE = Text("it has {count} card, not 52", "it has {count} cards, not 52")
DOUBLED = Text("{cards} is doubled", "{cards} are doubled")
MISSING = Text("{cards} is missing", "{cards} are missing")

# Rules
BAD_DRAW = Text("The draw must be 1 or 3, not {text}.")
BAD_PASSES = Text("Passes must be unlimited or a whole number from 1 to {limit}, not {text}.")
BAD_SCORE = Text("The score must be standard or vegas, not {text}.")
VEGAS_PASSES = Text("Passes must be one in draw one and three in draw three under the Vegas score.")

# Records and links
NOT_A_RECORD = Text("This is not a game record: it does not start with {text}.")
BAD_VERSION = Text("The record's version {text} is not a number.")
NEWER_RECORD = Text("The record has format {version}, from a newer release.")
CUT_SHORT = Text("The record is cut short: its last line is not 'end'.")
MISSING_LINE = Text("The record has no {text} line.")
NO_DEAL_IN_LINK = Text("The link names no deal and no deck.")
BAD_TARGET = Text("The moves to beat must be a whole number from 1 to {limit}, not {text}.")
UNKNOWN_PART = Text("It has an unknown part, {text}.")
GIVEN_TWICE = Text("It gives {text} twice.")
WRONG_DECK = Text("Its deck is not that of deal {deal}.")

# Stored games and exports
DAMAGED_PART = Text("Its {text} part is damaged.")
DAMAGED_GAME = Text("A game in it is damaged.")
DAMAGED_HISTORY = Text("Its list of past games is missing or damaged.")
DAMAGED_SETTINGS = Text("Its settings are missing or damaged.")
HISTORY_NOT_READ = Text("Your games could not be read.")
NOT_AN_EXPORT = Text("It is not an export from this game.")
NEWER_ENTRY = Text("It is from a newer release of the game.")

# Other programs' deals
NOT_A_FORMAT = Text("{text} is not a format: use {formats}.")
NO_DEAL_FOUND = Text("No deal was found: expected 52 cards, such as 'AS 7H 10D'.")
ONLY_THE_DEAL = Text("Only the deal was read, and no moves. This was not read: {text}.")
SEVERAL_DEALS = Text("This holds {deals} deals: give one at a time.")
LOOKS_LIKE_COLUMNS = Text(
    "This looks like columns, not a deck in dealing order. "
    "If so, start with a line of 'Talon:' and the stock."
)
WRONG_COLUMN_COUNT = Text("A deal has 7 columns, and this has {columns}.")
IN_PROGRESS = Text(
    "This is a game in progress, not a deal: {sign}. Give its opening position instead, "
    "or type what you can see for the command 'klondike hint'."
)
COLUMN_HAS_CHANGED = Text("column {column} holds {cards}, not {column}")
FACES_HAVE_CHANGED = Text("the wrong cards are face down in column {column}")
WASTE_HAS_CARDS = Text("there are cards on the waste")
HOME_HAS_CARDS = Text("there are cards on the foundations")
CARDS_ARE_UNKNOWN = Text("some of its cards are unknown")
NOT_A_MICROSOFT_NUMBER = Text("That number is too large for a Microsoft Solitaire deal.")
KSOLVE_NUMBERS = Text(
    "KSolve's numbered deals cannot be read, as it shuffles differently: {text}. "
    "Remove those lines, or give their cards."
)
NOT_ALL_DIGITS = Text("The line {text} is not all digits.")
WRONG_DIGIT_COUNT = Text("There are {digits} digits, not three for each of 52 cards.")
NOT_CARD_DIGITS = Text("{text} is not a card: ranks are 01 to 13, and suits 1 to 4.")
JSON_TOO_DEEP = Text("The JSON is nested too deeply, or holds too much, to be one deal.")
JSON_DAMAGED = Text("The JSON is damaged near character {place}.")
JSON_NOT_A_LIST = Text("In the JSON, {text} must be a list of cards.")
JSON_NO_PILES = Text("The JSON has no list of {text}.")
JSON_FIELD_TWICE = Text("The JSON gives one of its fields twice.")

# KPatience's saved games
SAVE_DAMAGED = Text("The saved game is damaged or cut short, at line {line}.")
SAVE_IS_OLD = Text("This game is saved in an old layout of KPatience, which cannot be read.")
SAVE_OF_ANOTHER_GAME = Text("This is a saved game of {text}, not of Klondike.")
SAVE_HAS_NO_DEAL = Text("The saved game does not start from a fresh deal.")
SAVE_MOVE_REFUSED = Text("Move {number} of the saved game is against our rules. {reason}")
SAVE_MOVES_OTHER_CARDS = Text("It does not take the cards that must move together.")
