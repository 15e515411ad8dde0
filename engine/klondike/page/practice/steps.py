"""The player's moves in a puzzle, the help that they ask for, and the judgement."""

from ...cards import named, parse_card
from ...errors import IllegalMoveError
from ...habits import Habit
from ...hints.strategy import nothing_can_turn_up
from ...moves import DRAW, FOUNDATIONS, Move
from ...narration import narrate, show
from ...plain import is_plain
from ...position import Position
from ...practice.choices import puts_off_the_choice
from ...practice.schedule import A_DAY
from ...practice.ways import Line, plays_in, shortest_way
from ...refusals import refusal
from ...reviews.chances import played
from ...reviews.mistakes import MistakeFinder
from ...search.work import Memo, Work
from ...wording import practice as words
from ...wording import refusals, review
from ...wording.habits import RULES
from ...wording.sentence import Sentence
from ..cache import Cache, stored_entry
from ..jobs import Job, unmeasured
from ..messages.play import Command, Said
from ..messages.practice import DrillOptions, DrillTurn, OfDrill, Step
from ..play.gestures import move_meant
from ..play.moves import moves_in_words
from ..view import move_data, sentence_data
from .drill import Drill


def practice_step(_: Cache, request: Step) -> Job[DrillTurn]:
    return unmeasured(_step(Drill.of(request["drill"]), request))


def judge_practice(_: Cache, request: OfDrill) -> Job[DrillTurn]:
    return unmeasured(judged(Drill.of(request["drill"]), request))


def practice_options(_: Cache, request: DrillOptions) -> Said:
    return moves_in_words(Drill.of(request["drill"]).seen[-1], request.get("source"))


def _step(drill: Drill, request: Step) -> Work[DrillTurn]:
    step, seen = request["step"], drill.seen[-1]
    if step == "answer":
        return (yield from _answer_on(drill, request))
    if drill.is_over or drill.state == "answering":
        raise IllegalMoveError(words.IS_OVER())
    if step == "help":
        return (yield from _help(drill))
    if step == "undo":
        if not drill.tried:
            raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
        drill.rewind(0 if drill.state == "wrong" else _before_last_play(drill.tried))
        return (yield from judged(drill, request))
    if drill.state == "wrong":
        raise IllegalMoveError(words.GO_BACK_FIRST())
    moves = (
        _draws_to(seen, request["card"])
        if step == "draw_to"
        else [move_meant(seen, request["gesture"])]
    )
    spoken: list[Sentence] = []
    for move in moves:
        if reason := refusal(drill.seen[-1], move):
            raise IllegalMoveError(reason)
        if drill.attempt.slip and (yield from _would_peek(drill.seen[-1], move)):
            raise IllegalMoveError(words.PUTS_OFF())
        spoken = narrate(drill.position, move)
        drill.play(move)
    drill.state = "judging"
    return drill.turn([], spoken)


def _before_last_play(tried: list[str]) -> int:
    """A run of draws is taken back as one step."""
    count = len(tried) - 1
    while count and tried[count] == tried[count - 1] == str(DRAW):
        count -= 1
    return count


def _draws_to(seen: Position, notation: str) -> list[Move]:
    card = parse_card(notation)
    draws = {seen.talon[index]: count for index, count in seen.draws_to_reach().items()}
    if card not in draws:
        raise IllegalMoveError(words.OUT_OF_REACH(card=named(card)))
    if seen.undrawn and draws[card]:
        raise IllegalMoveError(words.PUTS_OFF())
    return [DRAW] * draws[card]


def _would_peek(seen: Position, move: Move) -> Work[bool]:
    """A draw that is no answer must not show a card, since the choice rests on those seen."""
    if move != DRAW or not (seen.undrawn and seen.passes_suffice):
        return False
    # Hint may first send a safe card home, which leaves the choice as it was.
    line = yield from _hints_from(seen)
    return DRAW not in line or played(seen, line).face_down < seen.face_down


def judged(drill: Drill, request: Command) -> Work[DrillTurn]:
    if drill.state == "answering":
        return drill.turn([])
    drill.state = "open"
    said = yield from (_judge_choice(drill) if drill.attempt.slip else _judge_way(drill))
    return _ended(drill, request, said) if drill.is_over else drill.turn(said)


def _judge_way(drill: Drill) -> Work[list[str]]:
    start, now = drill.seen[0], drill.seen[-1]
    if now.face_down < start.face_down:
        drill.state = "right"
        return [words.RIGHT()]
    if drill.tried and (yield from nothing_can_turn_up(now, Memo())):
        drill.state = "wrong"
        drill.fail()
        return [review.NO_WAY_NOW()]
    return [words.TURN_UP_IN(count=plays_in((yield from shortest_way(start))))]


def _judge_choice(drill: Drill) -> Work[list[str]]:
    if not drill.tried:
        return [words.CHOOSE_AGAIN() if drill.attempt.is_own else words.CHOOSE()]
    seen, move, finder = drill.seen[-2], Move.parse(drill.tried[-1]), MistakeFinder(Memo())
    error = (yield from finder.find_slip(seen, move, 0)) or (
        yield from finder.find_mistake(seen, move, 0)
    )
    if error:
        drill.state = "wrong"
        drill.fail()
        return [words.NOT_THAT(), error.reason]
    if puts_off_the_choice(seen, move, (yield from _hints_from(seen))):
        return [words.NOT_CHOSEN_YET()]
    drill.state = "right"
    return [words.RIGHT()]


def _help(drill: Drill) -> Work[DrillTurn]:
    """The idea, then the first move, then the answer played out."""
    drill.fail()
    drill.help_given += 1
    if drill.help_given > 1 or drill.state == "wrong":
        drill.rewind(0)
    start, drill.state = drill.seen[0], "open"
    line = yield from _answer(drill)
    if drill.help_given == 1:
        return drill.turn([RULES[drill.habit]() if drill.attempt.slip else _idea(start, line)])
    if drill.help_given == 2:
        draws = next((at for at, move in enumerate(line) if move != DRAW), 0)
        there, move = played(start, line[:draws]), line[draws]
        if draws:
            told = words.FIRST_DRAW_TO(card=named(there.lifted(move)), move=show(there, move))
        else:
            told = words.FIRST_MOVE(move=show(there, move))
        return drill.turn([told], points_out=move_data(start, line[0]))
    drill.state = "answering"
    return drill.turn([])


def _answer_on(drill: Drill, request: Command) -> Work[DrillTurn]:
    """One play of the answer, or the draws that lead to one."""
    line, spoken = (yield from _answer(drill)), list[Sentence]()
    for move in line[len(drill.tried) :]:
        if spoken and move != DRAW:
            break
        spoken = narrate(drill.position, move)
        drill.play(move)
        if move != DRAW:
            break
    if len(drill.tried) < len(line):
        return drill.turn(spoken)
    drill.state = "shown"
    return {**_ended(drill, request, [words.THE_ANSWER()]), "spoken": [*map(sentence_data, spoken)]}


def _answer(drill: Drill) -> Work[Line]:
    start = drill.seen[0]
    return (yield from _hints_from(start) if drill.attempt.slip else shortest_way(start))


def _hints_from(seen: Position) -> Work[Line]:
    return (yield from MistakeFinder(Memo()).better(seen)) or tuple(seen.legal_moves()[:1])


def _idea(start: Position, line: Line) -> Sentence:
    plays = [(played(start, line[:at]), move) for at, move in enumerate(line) if move != DRAW]
    clever = [(position, move) for position, move in plays if not is_plain(position, move)]
    if any(move.source in FOUNDATIONS for _, move in clever):
        return words.IDEA_TAKE_BACK()
    if any(move.count < len(position.in_play(move.source)) for position, move in clever):
        return words.IDEA_SPLIT()
    return words.IDEA_COLUMN() if clever else words.IDEA_ORDER()


def _ended(drill: Drill, request: Command, said: list[str]) -> DrillTurn:
    drill.attempt = drill.attempt._replace(date=request["today"])
    is_all_plain = all(
        move == DRAW or is_plain(seen, move)
        for seen, move in zip(drill.seen, drill.game.moves[drill.start :], strict=False)
    )
    habit = Habit.STOCK_ORDER if is_all_plain and not drill.attempt.slip else drill.habit
    if drill.attempt.slip:
        said.append(words.TEMPTING(move=show(drill.seen[0], Move.parse(drill.attempt.slip))))
    said.append(RULES[habit]())
    if drill.number == A_DAY:
        said.append(words.DONE_TODAY())
    elif not drill.attempt.is_solved:
        said.append(words.COMES_BACK())
    return {**drill.turn(said), "entries": [stored_entry(drill.attempt)]}
