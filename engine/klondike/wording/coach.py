"""What the coach says, having looked at every card."""

from .sentence import Text

IS_WON = Text("This game is won.")
WINNABLE = Text("Yes: this game can still be won.")
UNWINNABLE = Text("No: this game cannot be won from here.")
NO_LONGER_WINNABLE = Text("No: this game can no longer be won.")
DEAL_WINNABLE = Text("Yes: this deal can be won.")
DEAL_UNWINNABLE = Text("No: this deal cannot be won.")
UNKNOWN = Text("Not sure: the coach found no win, but cannot rule one out.")

THIS_WINS = Text("With every card known, this wins: {move}.")
DRAW_THEN_WINS = Text("With every card known, this wins: draw to the {card}, then {move}.")

NEVER_WINNABLE = Text("Nobody could have won this deal, even knowing every card.")
STILL_WINNABLE = Text("No move has lost this game: it can still be won.")
DEAL_UNKNOWN = Text("The coach is not sure whether this deal can be won.")
LOST_BY = Text("It was lost by move {lost}, but it is not known whether it could ever be won.")
UNDECIDED_SINCE = Text("It could be won before move {won}. After that, the coach is not sure.")
LOST_BETWEEN = Text(
    "It could be won before move {won}, and was lost by move {lost}. "
    "The coach is not sure which move in between lost it."
)
LOST_BY_MISTAKE = Text("Move {lost}, {move}, lost the game, and it was a mistake.")
LOST_BY_SLIP = Text("Move {lost}, {move}, lost the game. It was a needless risk, not bad luck.")
LOST_UNJUDGED = Text("Move {lost}, {move}, lost the game. We cannot tell if you could have known.")
LOST_BY_LUCK = Text("Move {lost}, {move}, lost the game, by bad luck: you could not have known.")
SHOWN_TO_LOSE = Text("But the coach, who saw every card, found no win after this move.")
