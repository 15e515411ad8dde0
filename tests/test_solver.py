import random
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from klondike import Game, Rules, solve
from klondike.cards import KING, card_of
from klondike.position import Position
from klondike.search.work import at_most, finished
from klondike.solver import Search
from klondike.solver.model import Model, Pruning
from klondike.solver.relaxed import proves_loss
from tests.samples import sample
from tests.support import RULE_SETS, game_of, games, now, played, rows

NO_PRUNING = Pruning(*[False] * len(Pruning._fields))


def small_position(seed, rules, cards):
    """So many high cards dealt at random, the rest at home, and then a few random moves."""
    rng = random.Random(seed)
    home = [KING] * 4
    pack = []
    while len(pack) < cards:
        if home[suit := rng.randrange(4)]:
            pack.append(card_of(home[suit], suit))
            home[suit] -= 1
    rng.shuffle(pack)
    talon = tuple(pack.pop() for _ in range(rng.randint(0, cards // 2)))
    columns = [[] for _ in range(7)]
    # Either every column is taken or a few are deep; both make for close games.
    width = rng.choice([3, 5, 7, 7])
    for at, card in enumerate(pack):
        columns[at if at < width else rng.randrange(rng.randint(1, width))].append(card)
    down, up = (tuple(tuple(c[part]) for c in columns) for part in (slice(-1), slice(-1, None)))
    position = Position(rules, down, up, tuple(home), talon, 0, len(talon), 0, sum(home))
    for _ in range(rng.randint(0, 12)):
        if moves := position.legal_moves():
            position = position.after(rng.choice(moves))
    return position


def verdict(position, pruning, budget):
    search = Search(position, pruning, shorten=pruning == Pruning())
    search.advance(budget)
    return search.solution().verdict


def is_proved_lost(position):
    return finished(at_most(300, proves_loss(Model(position, Pruning())))) is True


def winnable_by_real_moves(start, limit):
    seen, stack = set(), [start]
    while stack and len(seen) < limit:
        position = stack.pop()
        if position.won:
            return True
        turnovers = position.turnovers if position.rules.passes else 0
        columns = frozenset(zip(position.down, position.up, strict=True))
        if (key := (columns, position.talon, position.waste, turnovers)) not in seen:
            seen.add(key)
            moves = sorted(position.legal_moves(), key=lambda m: (m.target == "F", m.source == "W"))
            stack += map(position.after, moves)
    return None if stack else False


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_reduced_model_agrees_with_real_moves(rules):
    answers = []
    for seed in range(sample(40, 200)):
        position = small_position(seed, rules, 14 + seed % 20)
        if (expected := winnable_by_real_moves(position, 600)) is not None:
            assert verdict(position, NO_PRUNING, 50_000) == ("unwinnable", "winnable")[expected]
            answers.append(expected)
    assert set(answers) == {True, False}


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_each_pruning_rule_agrees_with_a_search_without_it(rules):
    alone = [NO_PRUNING._replace(**{name: True}) for name in Pruning._fields]
    all_but = [Pruning()._replace(**{name: False}) for name in Pruning._fields]
    answers, proofs = [], 0
    for seed in range(sample(60, 180)):
        position = small_position(seed, rules, 20 + seed % 20)
        if (expected := verdict(position, NO_PRUNING, 1500)) == "unknown":
            continue
        for pruning in (Pruning(), *alone, *all_but):
            # A single rule may take an unlucky turn, but must never be wrong.
            allowed = (expected,) if pruning == Pruning() else (expected, "unknown")
            assert verdict(position, pruning, 5_000) in allowed, (seed, pruning)
        if is_proved_lost(position):
            assert expected == "unwinnable", seed
            proofs += 1
        answers.append(expected)
    assert min(answers.count("winnable"), answers.count("unwinnable"), proofs) >= sample(3, 6)


@pytest.mark.parametrize("draw", [1, 3])
def test_known_deals(draw):
    deals = random.Random(draw).sample(rows(f"deals{draw}.tsv"), sample(50, 250))
    decided = 0
    for row in deals:
        answer = solve(Game.from_deck(row["deck"], Rules(draw)), 10_000)
        assert {answer.verdict, row["verdict"]} != {"winnable", "unwinnable"}
        if answer.verdict == "winnable":
            assert played(row["deck"], answer.line, Rules(draw)).status == "won"
        decided += answer.verdict != "unknown"
    assert decided >= sample(42, 210)


@pytest.mark.parametrize("draw", [1, 3])
def test_no_position_on_a_winning_line_is_called_lost(draw):
    for row in rows(f"lines{draw}.tsv")[: sample(25, 60)]:
        game = Game.from_deck(row["deck"], Rules(draw))
        for count, move in enumerate(row["line"].split()):
            game.push(move)
            if count % 20 == 0:
                assert verdict(now(game), Pruning(relaxed_game=False), 300) != "unwinnable"
                assert not is_proved_lost(now(game))


def test_ended_games():
    for row in rows("positions.tsv"):
        if row["status"] != "playing":
            answer = solve(game_of(row))
            expected = "winnable" if row["status"] == "won" else "unwinnable"
            assert (answer.verdict, answer.line) == (expected, ())


@pytest.mark.parametrize("budget", [0, 1, 20])
def test_running_out_is_unknown_and_leaves_the_game_alone(budget):
    game = Game.deal(2)
    record = game.record()
    answer = solve(game, max_states=budget)
    assert (answer.verdict, answer.line, answer.states) == ("unknown", (), budget)
    assert game.record() == record


def test_pausing_changes_nothing():
    game = Game.deal(3, Rules(3))
    search = Search(now(game))
    while not search.is_over:
        search.advance(7)
    assert search.solution() == solve(game)


def test_a_dropped_search_is_freed_at_once():
    search = Search(now(Game.deal(2)))
    search.advance(10)
    work = weakref.ref(search._work)
    del search
    assert work() is None


def test_memory_is_bounded_whatever_the_budget(monkeypatch):
    monkeypatch.setattr("klondike.solver.MOST_STATES", 30)
    assert solve(Game.deal(2), 10**12).states == 30


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_shortest_spends_the_budget_on_a_shorter_win(rules):
    deals = (Game.deal(number, rules) for number in range(1, 99))
    game = next(game for game in deals if solve(game, 1000).line)
    plain, short = solve(game, 6000), solve(game, 6000, shortest=True)
    assert plain.states < short.states <= 6000
    assert len(short.line) < len(plain.line)
    assert played(game.deck, short.line, rules).status == "won"


@settings(max_examples=sample(40, 200))
@given(games, st.integers(0, 1500))
def test_shortest_changes_no_verdict_and_lengthens_no_line(game, budget):
    plain, short = solve(game, budget), solve(game, budget, shortest=True)
    assert (short.verdict, short.states <= budget) == (plain.verdict, True)
    assert len(short.line) <= len(plain.line)
