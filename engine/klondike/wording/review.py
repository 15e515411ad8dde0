"""What a review says. `card` is the one that was moved, and `other` the one that paid for it."""

from .sentence import Text

# The lesson
WELL_PLAYED = Text("Well played: a win with no mistakes.")
WELL_WON = Text("Well played: you won this deal.")
SOUND_SO_FAR = Text("No mistakes so far.")
NOT_OVER = Text("It was not over: you could still turn up a card.")
NOT_OVER_YET = Text("It is not over: you can still turn up a card.")
LEFT_EARLY = Text("It was not over: you could have played on.")
GOOD_PLAY_WINS = Text("Good play wins this deal.")
GOOD_PLAY_LOSES = Text("Good play loses this deal too.")
NO_ERROR = Text("No error was found in your moves.")
COST_MOST = Text("What cost you most: {lesson}")
WORK_ON = Text("One thing to work on: {lesson}")
# Apart from the plural, whose first form in many languages is not for one alone.
LESSON_ONCE = Text("{habit}, at move {move}.")
LESSON = Text(
    "{habit}, {count} time (see move {move}).", "{habit}, {count} times (see move {move})."
)

# The moments
MISTAKE = Text("Mistake: {move}")
SLIP = Text("Slip: {move}")
LOOKS_STUCK = Text("It only looks stuck: a chance of {chance}%")
GOOD = Text("Good find: {move}")
LUCKY = Text("Good luck: {card}")
UNLUCKY = Text("Bad luck: {card}")
LOSING = Text("Losing move: {move}")
GOOD_FIND = Text("The game looked stuck, and you found the way on.")
LUCK = Text("The {card} took your chance from {before}% to {after}%.")
LISTED_MOVE = Text("Move {number}: {move}")

REASON = Text("{harm} {better} {step}")
STEP = Text("Step {number}: {step}")
BEYOND_THE_METHOD = Text("The method’s steps do not settle this one.")

# The harm
TOOK_THE_PLACE = Text("The {card} took the place that the {other} needed.")
SENT_HOME = Text("With the {card} home, the {other} lost the place that it needed.")
CANNOT_COME_BACK = Text(
    "With the {card} on top of it, the {other} cannot come back from its foundation."
)
RIVAL_ON_HIDDEN = Text(
    "The {card} took the last place for the {other}, which lies on {count} hidden card.",
    "The {card} took the last place for the {other}, which lies on {count} hidden cards.",
)
RIVAL_UNSEEN = Text("The {card} took the last place for the {other}, which has yet to turn up.")
OUT_OF_REACH = Text("Taking the {card} changed which cards come round, and hid the {other}.")
COVERS = Text("The {card} covered the {other}, which you needed to move.")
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

# The better moves
DRAW_TO = Text("draw to the {card}")
FROM_HOME = Text("{move}, back from its foundation")
BETTER = Text("Better: {move}.")
BETTER_TURNS_UP = Text("Better: {move}, which turns up a card.")
BETTER_THEN_DRAW = Text("Better: {move}, and then draw on.")
BETTER_WINS = Text("Better: {move}, which keeps a sure win.")
BETTER_BEGINS = Text("Better: a longer plan, which begins {move}.")
BETTER_DRAW = Text("Better: draw.")
BETTER_LOOK = Text(
    "Better: draw, since {count} card of the stock is still unseen.",
    "Better: draw, since {count} cards of the stock are still unseen.",
)
