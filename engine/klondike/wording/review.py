"""What a review says. `card` is the one that was moved, and `other` the one that paid for it."""

from typing import NamedTuple

from .sentence import Text

WELL_PLAYED = Text("Well played: a win with no mistakes.")
SOUND_SO_FAR = Text("No mistakes so far.")
BAD_LUCK = Text("No mistakes, but bad luck.")
# Apart from the plurals, whose first form in many languages is not for one alone.
ONE_MISTAKE = Text("A mistake at move {move}.")
WON_DESPITE_ONE = Text("You won, despite a mistake at move {move}.")
MISTAKES = Text(
    "{count} mistake, the costliest at move {move}.",
    "{count} mistakes, the costliest at move {move}.",
)
WON_DESPITE = Text(
    "You won, despite {count} mistake, the costliest at move {move}.",
    "You won, despite {count} mistakes, the costliest at move {move}.",
)

MISTAKE = Text(
    "Move {number}, {move}, was a mistake: it cut your chance from {before}% to {after}%."
)
GOOD_LUCK = Text("Move {number} was lucky: the {card} took your chance from {before}% to {after}%.")
ILL_LUCK = Text(
    "Move {number} was unlucky: the {card} took your chance from {before}% to {after}%."
)


class Victims(NamedTuple):
    """One harm, by where the card lay that suffered it."""

    on_hidden: Text
    unseen: Text
    in_stock: Text


TOOK_THE_PLACE = Victims(
    Text(
        "The {card} took the last place for the {other}, which lies on {count} hidden card.",
        "The {card} took the last place for the {other}, which lies on {count} hidden cards.",
    ),
    Text("The {card} took the last place for the {other}, which has yet to turn up."),
    Text("The {card} took the last place for the {other}, which is still to be played."),
)
TOOK_THE_COLUMN = Victims(
    Text(
        "The {card} took the last empty column from the {other}, "
        "which lies on {count} hidden card.",
        "The {card} took the last empty column from the {other}, "
        "which lies on {count} hidden cards.",
    ),
    Text("The {card} took the last empty column, and the {other} has yet to turn up."),
    Text("The {card} took the last empty column from the {other}, which is still to be played."),
)
SENT_HOME = Victims(
    Text(
        "With the {card} home, there is no place for the {other}, "
        "which lies on {count} hidden card.",
        "With the {card} home, there is no place for the {other}, "
        "which lies on {count} hidden cards.",
    ),
    Text("With the {card} home, there is no place for the {other}, which has yet to turn up."),
    Text("With the {card} home, there is no place for the {other}, which is still to be played."),
)
OUT_OF_REACH = Text("Taking the {card} changed which cards come round, and hid the {other}.")
COVERS_NEXT = Text("The {card} covered the {other}, which its foundation needs next.")
COVERS_WANTED = Text("The {card} covered the {other}, which you needed to move.")
PASSED_FOR_GOOD = Text("The draw buried the {card}, and drawing alone will not bring it back.")
PASSED_FOR_NOW = Text("The draw buried the {card}, which could be used, and passes are limited.")
USED_A_PASS = Text("Turning the waste over used up a pass before it was needed.")
NONE_CAN_TURN_UP = Text("After it, no face-down card can ever be turned up.")
NO_SINGLE_CARD = Text("No single card explains it, but other moves win clearly more often.")

FIND_BETTER = Text("Find a better move than {move}.")
SAME_AGAIN = Text("That is the same mistake.")
ANOTHER_MISTAKE = Text("That is a mistake too.")
NO_HARM = Text("No harm done, but there is still a better move.")
ON_THE_LINE = Text("You found it. Now make the moves that follow from it.")
FOUND = Text("Those are the better moves. Play on from here.")
ALSO_SOUND = Text("That is no mistake either. Play on from here.")
NEXT_MOVE = Text("Next: {move}. {reason}")
