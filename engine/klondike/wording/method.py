"""The method's steps, and the terms that they use. How to play, the review and practice share them.

klondike/method.py does just what these say, so neither may change without the other.
"""

from .sentence import Text

ORDER = Text(
    "Take the first step that applies, and then start again from step 1. If a step leaves a "
    "choice, take the one with the fewest draws."
)

PLAY_MEANS = Text("A play is any move except a draw.")
HOME_MEANS = Text("A card goes home when it goes to its foundation.")
SAFE_MEANS = Text(
    "A card is safe if it is an Ace or a 2, or if every lower card of every suit is home."
)
CHAIN_MEANS = Text(
    "A chain is up to four plays, of which the last turns up a hidden card. "
    "It may split a run, or take a card back from a foundation."
)
CHAIN_DRAWS = Text(
    "Once you have been through the stock, a chain may draw before any of its plays, and turn the "
    "waste over. Until then it may not draw."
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
    "Send the waste card home if it can go. Otherwise lay it only if no card is hidden, or if it "
    "is an 8 to a Queen whose rival you have seen anywhere but directly on a hidden card."
)
LOOK = Text("Until you have been through the whole stock once, draw.")
DEEPEST_CHAIN = Text(
    "Play a chain. Choose one that turns up a card in the column with the most hidden cards, and "
    "of those the one with the fewest plays."
)
SHORTEST_CHAIN = Text(
    "Play the chain with the fewest plays. "
    "Of several, choose the one that turns up a card in the column with the most hidden cards."
)
LAST_RESORT = Text(
    "Send home any card, drawing to it if need be, or else one that a move between columns "
    "uncovers. Failing that, lay any card that you can draw to, or else one for which a move "
    "between columns makes a place."
)
HOME = Text(
    "Send any card home from a column, or failing that, one that a move between columns uncovers."
)
LATEST = Text(
    "Of the cards that you can draw to and play, play the one nearest the end of the stock, home "
    "if it can go. If there is none, do the same with those that need one other play first."
)
WASTE = Text(
    "Play the waste card, home if it can go. "
    "If it has no place, but one other play would give it one, make both plays."
)
DRAW = Text("Draw.")
