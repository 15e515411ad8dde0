"""What the coach says, having looked at every card."""

from .sentence import Text

IS_WON = Text("This game is won.")
WINNABLE = Text("Yes: this game can still be won.")
UNWINNABLE = Text("No: this game can no longer be won.")
DEAL_WINNABLE = Text("Yes: this deal can be won.")
DEAL_UNWINNABLE = Text("No: this deal cannot be won.")
UNKNOWN = Text("Not sure: no win has turned up, and no proof that there is none.")

THIS_WINS = Text("With every card known, this wins: {move}.")
DRAW_THEN_WINS = Text("With every card known, this wins: draw to the {card}, then {move}.")

NEVER_WINNABLE = Text("Nobody could have won this deal, even knowing every card.")
STILL_WINNABLE = Text("No move has lost this game: it can still be won.")
DEAL_UNKNOWN = Text("Not sure: it is not known whether this deal can be won.")
LOST_BY = Text("It was lost by move {lost}, but it is not known whether it could ever be won.")
UNDECIDED_SINCE = Text("Not sure: it could be won before move {won}, and is undecided since.")
LOST_BETWEEN = Text(
    "It could be won before move {won}, and was lost by move {lost}. Between, it is undecided."
)
LOST_BY_MISTAKE = Text("Move {lost}, {move}, lost the game, and it was a mistake.")
LOST_BY_LUCK = Text(
    "Move {lost}, {move}, lost the game, by bad luck: nothing in sight spoke clearly against it."
)
SHOWN_TO_LOSE = Text("But the coach, who saw every card, found no win after this move.")
