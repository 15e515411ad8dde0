"""What a review says. `card` is the one that was moved, and `other` the one that paid for it."""

from typing import NamedTuple

from .sentence import Text

WELL_PLAYED = Text("Well played: a win with no mistakes.")
SOUND_SO_FAR = Text("No mistakes so far.")
BAD_LUCK = Text("No mistakes, but bad luck.")
CANNOT_JUDGE = Text("No slips found. With these rules, wins are too rare to judge the rest.")
# Apart from the plural, whose first form in many languages is not for one alone.
LESSON_ONCE = Text("{habit}, at move {move}.")
LESSON = Text("{habit}: {count} time in this game.", "{habit}: {count} times in this game.")
NOT_OVER = Text("It was not over: you could still turn up a card.")
STUCK_LESSON = Text("What cost you most: {lesson} {rule}")
WON_DESPITE = Text("You won. One thing to work on: {lesson}")

MISTAKE = Text("Move {number}, {move}, was a mistake.")
MISTAKE_CUT = Text(
    "Move {number}, {move}, was a mistake: it cut your chance from {before}% to {after}%."
)
SLIP = Text("Move {number}, {move}, was a slip: such a move loses 1 game in {games}.")
SLIP_IN_CARDS = Text(
    "Move {number}, {move}, was a slip: such a move keeps about {count} card from going home.",
    "Move {number}, {move}, was a slip: such a move keeps about {count} cards from going home.",
)
GAVE_UP = Text("You stopped here, with a chance of {chance}%.")
GOOD_FIND = Text(
    "Move {number}, {move}, was a good find. The game looked stuck, and most players stop there."
)
GOOD_LUCK = Text("Move {number} was lucky: the {card} took your chance from {before}% to {after}%.")
ILL_LUCK = Text(
    "Move {number} was unlucky: the {card} took your chance from {before}% to {after}%."
)
LISTED_MOVE = Text("Move {number}: {move}")

REASON = Text("{rule} {harm} {better}")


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
NONE_CAN_TURN_UP = Text("After the {card} moved, no face-down card could ever be turned up.")
SHALLOWER = Text(
    "The {other} lay on {count} hidden card, and the {card} on only {fewer}.",
    "The {other} lay on {count} hidden cards, and the {card} on only {fewer}.",
)
WOULD_COME_AGAIN = Text("The {card} freed nothing here, and would have come round again.")
SHIFTED_THE_STOCK = Text("Taking the {card} now freed nothing, and shifted the cards after it.")
FREED_NOTHING = Text("Moving the {card} freed no hidden card.")
WRONG_TURN_UP = Text("Moving the {card} turned up a card, but closed better ways.")
DREW_TOO_SOON = Text("The draw changed the waste while there was still a move to make.")
SPLIT_THE_RUN = Text("Here the run could be split at the {card}.")
TAKE_IT_BACK = Text("Here the {card} could come back from its foundation.")
CLEAR_A_COLUMN = Text("Here the {card} could move, and leave a column empty.")

BETTER_TURNS_UP = Text("Better: {move}, which turns up a card.")
BETTER_FREES = Text("Better: {move}, so that the {card} can move and a card turns up.")
BETTER_DRAW_TO = Text("Better: draw to the {card}, which helps the {other} off its hidden cards.")
BETTER_LOOK = Text("Better: draw on, and choose once you know more of the stock.")
BETTER_THEN_DRAW = Text("Better: {move}, and then draw on.")
BETTER_WINS = Text("Better: {move}, which keeps a sure win.")
BETTER_GOES_FURTHER = Text("Better: {move}, which gets more cards into play.")
WAY_FREES = Text("With that, the {card} gets off its hidden cards.")

FIND_A_WAY = Text("Find a way to turn up a card.")
FOUND_A_WAY = Text("You found the way. Play on from here.")
NO_WAY_NOW = Text("From here, no card can be turned up.")
SAME_SLIP = Text("That is the same slip.")
ANOTHER_SLIP = Text("That is a slip too.")
FIND_BETTER = Text("Find a better move than {move}.")
SAME_AGAIN = Text("That is the same mistake.")
ANOTHER_MISTAKE = Text("That is a mistake too.")
NO_HARM = Text("No harm done, but there is still a better move.")
ON_THE_LINE = Text("You found it. Now make the moves that follow from it.")
FOUND = Text("Those are the better moves. Play on from here.")
ALSO_SOUND = Text("That is no mistake either. Play on from here.")
NEXT_MOVE = Text("Next: {move}. {reason}")
