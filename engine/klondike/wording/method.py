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
CHAIN_NEVER_DRAWS = Text("With limited passes, a chain may not draw.")
RIVALS_MEANS = Text(
    "A card’s rival is the other card of its rank and colour. A King’s rivals are the other Kings."
)

SAFE = Text("Send a safe card home, from a column or from the top of the waste.")
SAFE_IN_COLUMNS = Text("Send a safe card home from a column, but not from the waste.")
CHAIN = Text(
    "Play the chain with the fewest plays. "
    "Of several, choose the one that turns up a card in the column with the most hidden cards."
)
EASY = Text(
    "Without drawing, send any card home. If none can go, lay the waste card on a column, "
    "but only if you have seen its rivals and none of them lies directly on a hidden card."
)
LOOK = Text("Until you have seen the whole stock, draw.")
HOME = Text(
    "Send any card home, drawing to it if need be. "
    "If none can go, move the cards off one that then can, and send it home."
)
HOME_FROM_COLUMNS = Text(
    "Send any card home from a column. "
    "If none can go, move the cards off one that then can, and send it home."
)
STOCK = Text(
    "Draw to any card that fits on a column, and lay it there. "
    "If none fits, make one move between columns that gives such a card a place, and lay it."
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
