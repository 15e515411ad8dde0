"""The method's steps, and the terms that they use. How to play, the review and practice share them.

klondike/method.py does just what these say, so neither may change without the other.
"""

from .sentence import Text

ORDER = Text(
    "Before each move, take the first step that applies. "
    "If it leaves a choice, take the one with the fewest draws."
)

PLAY_MEANS = Text("A play is any move except a draw.")
HOME_MEANS = Text("A card goes home when it goes to its foundation.")
SAFE_MEANS = Text("A card is safe if it is an Ace or a 2, or if every lower card is home.")
CHAIN_MEANS = Text(
    "A chain is up to four plays, of which the last turns up a hidden card. "
    "It may split a run, or take a card back from a foundation."
)
CHAIN_DRAWS = Text(
    "Once you have seen the whole stock, a chain may draw between its plays, "
    "and turn the waste over. Until then it may not draw."
)
HIDDEN_MEANS = Text("A hidden card lies face down in a column.")
WASTE_CARD_MEANS = Text("The waste card is the card on top of the waste.")
CHAIN_NEVER_DRAWS = Text("With limited passes, a chain may not draw.")
RIVALS_MEANS = Text("A card’s rival is the other card of its rank and colour.")

SAFE = Text("Send a safe card home, from a column or from the top of the waste.")
SAFE_IN_COLUMNS = Text("Send a safe card home from a column, but not from the waste.")
TURN_UP = Text(
    "If one play turns up a hidden card, make it. "
    "Of several, choose the column with the most hidden cards."
)
EASY = Text(
    "Send the waste card home if it can go, or lay it on a column if no card is hidden. "
    "Also lay it if it is an 8 to a Queen, you have seen its rival, "
    "and that rival does not lie directly on a hidden card."
)
LOOK = Text("Until you have seen the whole stock, draw.")
DEEPEST_CHAIN = Text(
    "Of the columns where a chain can turn up a card, choose the one with the most hidden cards. "
    "Play the chain that does it in the fewest plays."
)
SHORTEST_CHAIN = Text(
    "Play the chain with the fewest plays. "
    "Of several, choose the one that turns up a card in the column with the most hidden cards."
)
LAST_RESORT = Text(
    "Send any card home, even from the stock, or failing that, one that a move between columns "
    "uncovers. If there is none, lay any stock card that fits, or failing that, one for which "
    "a move between columns makes a place."
)
HOME = Text(
    "Send any card home from a column, or failing that, one that a move between columns uncovers."
)
LATEST = Text(
    "Of the cards that you can draw to and play, play the one that comes latest in a pass, "
    "home if it can go. If there is none, do the same with those that need one other play first."
)
WASTE = Text(
    "Play the waste card, home if it can go. "
    "If it has no place, but one other play would give it one, make both plays."
)
DRAW = Text("Draw.")
