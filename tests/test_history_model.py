"""Three devices, one with a wrong clock, against a plain model of how games count."""

from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from klondike import Game
from tests.page import Clock, Page
from tests.samples import sample
from tests.support import EASY, EASY_WIN, dead_end, link

YEAR = 365 * 86_400_000
# Exchanging twin suits gives other deals that the same moves win.
DEALS = {
    str(dead_end()[0]): dead_end()[1],
    **{EASY.translate(str.maketrans("CSDH", it)): EASY_WIN for it in ("CSDH", "SCDH", "CSHD")},
}
ANY = st.integers(0, 99)
DEVICES = st.integers(0, 2)


class Act(NamedTuple):
    order: tuple
    deal: str
    kind: str
    """One of move, win, leave and other."""
    is_stuck: bool


class Version(NamedTuple):
    """A game after a move or an Undo."""

    time: tuple
    record: str
    earlier: frozenset


class OffClock:
    def __init__(self, true_clock, error):
        self.true_clock, self.error, self.today = true_clock, error, true_clock.today

    def tick(self):
        return self.true_clock.tick() + self.error


class Device:
    """The engine's page, and beside it what the model knows."""

    def __init__(self, clock, version_at):
        self.page = Page(EASY, clock=clock)
        self.acts, self.versions, self.version_at = set(), set(), version_at
        self.counts = False
        """Whether the game on the table has a move that counts."""

    @property
    def game(self):
        return Game.from_record(self.page.save["record"])

    @property
    def version(self):
        return self.version_at.get((self.page.save.get("played"), self.page.save["record"]))

    def note(self, kind, entry):
        """The model decides that there was an act; only its stamp is read from the engine."""
        assert all(entry["acted"] > act.order[0] for act in self.acts)
        order = entry["acted"], entry["revision"], entry["sitting"]
        self.acts.add(Act(order, entry["deal"], kind, entry.get("status") == "stuck"))

    def change(self, op, **fields):
        before = self.version
        self.page.ask(op, **fields)
        save = self.page.save
        self.counts |= op == "play"
        if self.counts:
            kind = "win" if save.get("status") == "won" else "move" if op == "play" else "other"
            self.note(kind, save)
        earlier = before.earlier | {before.time} if before else frozenset()
        after = Version((save["played"], save["sitting"]), save["record"], earlier)
        self.version_at[save["played"], save["record"]] = after
        self.versions.add(after)

    def replace(self, op, *, resumes=None, is_detour=False, **fields):
        old, counted = self.page.save, self.counts
        entries = self.page.ask(op, **fields)["entries"]
        is_same_deal = old["deal"] == self.page.save["deal"]
        is_open = old.get("status") != "won" and not old.get("left")
        if counted and is_open and not (is_detour or is_same_deal):
            self.note("leave", entries[0]["value"])
        if resumes:
            self.counts = "began" in resumes
        else:
            self.counts = counted and is_same_deal and not is_detour
        if self.counts:
            self.note("other", self.page.save)

    def results(self):
        """For each deal, its result and when that fell."""
        found = {}
        for deal in {act.deal for act in self.acts}:
            acts = sorted(act for act in self.acts if act.deal == deal)
            wins = [act.order[0] for act in acts if act.kind == "win"]
            moves = [act.order[0] for act in acts if act.kind == "move"]
            if wins:
                found[deal] = "won", wins[0]
            elif acts[-1].kind == "leave" or acts[-1].is_stuck:
                found[deal] = "lost", max(moves, default=0)
            else:
                found[deal] = "under way", 0
        return found

    def shown(self):
        games = [(row["moves"], self.page.entry(row)["record"]) for row in self.page.games()]
        return self.page.ask("statistics"), sorted(games)


class ThreeDevices(RuleBasedStateMachine):
    @initialize(error=st.sampled_from([YEAR, -YEAR]))
    def set_up(self, error):
        clock, version_at = Clock(), {}
        self.devices = [Device(OffClock(clock, it), version_at) for it in (0, 0, error)]
        self.exports = []
        self.was_cleared = False

    @rule(on=DEVICES, choice=ANY)
    def move(self, on, choice):
        if moves := self.devices[on].game.legal_moves():
            self.devices[on].change("play", move=str(moves[choice % len(moves)]), join=False)

    @rule(on=DEVICES)
    def undo(self, on):
        if self.devices[on].game.moves:
            self.devices[on].change("undo")

    @rule(on=DEVICES)
    def restart(self, on):
        self.devices[on].replace("restart")

    @rule(on=DEVICES, deck=st.sampled_from(list(DEALS)), plays_out=st.booleans())
    def deal(self, on, deck, plays_out):
        self.devices[on].replace("open_text", fragment=link(deck), isConfirmed=True)
        for move in DEALS[deck] if plays_out else ():
            self.devices[on].change("play", move=str(move), join=False)

    @rule(on=DEVICES, choice=ANY, is_detour=st.booleans())
    def open_a_past_game(self, on, choice, is_detour):
        device = self.devices[on]
        if rows := [row for row in device.page.games() if row["key"] or is_detour]:
            game = device.page.entry(rows[choice % len(rows)])
            if is_detour:
                at = choice % 2 and game.get("moves", 0) // 2
                device.replace("branch", game=game, at=at, retry=None, is_detour=True)
            else:
                device.replace("open_game", game=game, resumes=game)

    @rule(on=DEVICES)
    def go_back(self, on):
        device = self.devices[on]
        for op, name in (("go_back", "waiting"), ("take_back", "previous")):
            if game := device.page.save.get(name):
                return device.replace(op, resumes=game)
        return None

    @rule(on=DEVICES)
    def reload(self, on):
        self.devices[on].page.reload()

    @rule(on=DEVICES)
    def clear(self, on):
        device, self.was_cleared = self.devices[on], True
        device.page.clear()
        device.acts, device.versions, device.counts = set(), {device.version} - {None}, False

    @rule(on=DEVICES)
    def export(self, on):
        device = self.devices[on]
        self.exports.append(
            (device.page.export(), set(device.acts), device.results(), set(device.versions))
        )

    @rule(on=DEVICES, choice=ANY)
    def take_in(self, on, choice):
        if self.exports:
            self._import(self.devices[on], *self.exports[choice % len(self.exports)])

    @rule(one=DEVICES, other=DEVICES)
    def swap(self, one, other):
        self.export(one)
        self.export(other)
        self._import(self.devices[one], *self.exports[-1])
        self._import(self.devices[other], *self.exports[-2])
        assert self.devices[one].shown()[1] == self.devices[other].shown()[1]
        assert self.devices[one].shown()[0] == self.devices[other].shown()[0]

    def _import(self, device, export, acts, theirs, versions):
        ours = device.results()
        device.page.take_in(export)
        device.acts |= acts
        device.versions |= versions
        device.counts = "began" in device.page.save
        for deal, (result, _) in device.results().items():
            assert result in [had[deal][0] for had in (ours, theirs) if deal in had]

    @invariant()
    def the_figures_are_the_models(self):
        for device in self.devices:
            ended = sorted(
                (time, deal, result) for deal, (result, time) in device.results().items()
            )
            results = [result for _, _, result in ended]
            runs = "".join(it[0] for it in results if it != "under way").split("l")
            counts = len(results), results.count("won"), results.count("under way")
            expected = (*counts, len(runs[-1]), max(map(len, runs))) if results else (None,) * 5
            names = "played", "won", "underWay", "streak", "bestStreak"
            assert device.page.figures(*names) == expected

    @invariant()
    def no_game_is_lost_and_none_is_doubled(self):
        for device in self.devices:
            gone_on_from = {time for version in device.versions for time in version.earlier}
            latest = sorted(it.record for it in device.versions if it.time not in gone_on_from)
            listed = sorted(record for _, record in device.shown()[1])
            # A clearing may take away the link between two states of one game.
            assert set(latest) <= set(listed) if self.was_cleared else latest == listed


ThreeDevices.TestCase.settings = settings(max_examples=sample(25, 400), stateful_step_count=30)
TestThreeDevices = ThreeDevices.TestCase
