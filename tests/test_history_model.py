"""Three devices, one with a wrong clock, against a plain model of how games count."""

from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from klondike import Game
from klondike.assists import can_finish
from klondike.page.protocol import Engine
from tests.history_model import WINNINGS, Act, deals_after, figures_of
from tests.page import VEGAS, Clock, Page
from tests.samples import sample
from tests.support import EASY, EASY_WIN, known_deck, link, now

YEAR = 365 * 86_400_000
# Exchanging twin suits gives other deals that the same moves win. With one pass, draws end stuck.
LINES = {
    **{
        EASY.translate(str.maketrans("CSDH", it)): EASY_WIN
        for it in ("CSDH", "SCDH", "CSHD", "SCHD")
    },
    known_deck("unwinnable"): ["D"] * 24,
}
ANY = st.integers(0, 99)
# Most steps fall on one device, so that its games meet one another.
DEVICES = st.sampled_from([0, 0, 0, 0, 1, 2])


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
    """The engine's page, and beside it what the model knows. It reads only stamps from a save."""

    def __init__(self, clock, version_at):
        self.page = Page(EASY, clock=clock).open(link(EASY, score="vegas")).carry()
        self.acts, self.versions, self.version_at = set(), set(), version_at
        self.counts = self.is_a_try = False
        """Whether the game on the table has a move that counts, and whether it is a try."""

    @property
    def game(self):
        return Game.from_record(self.page.save["record"])

    @property
    def deal(self):
        return self.page.save["deal"]

    @property
    def version(self):
        return self.version_at.get((self.page.save.get("played"), self.page.save["record"]))

    def under_way(self):
        deals = deals_after(self.acts).items()
        return sorted((it.time, name) for name, it in deals if it.result == "under way")

    def go_on(self, *, stakes):
        """The player has acted in the game on the table."""
        game, time, waiting = self.game, self.page.save.get("acted"), self.under_way()
        stake = game.score if stakes and self.page.carries else None
        if game.status == "won" and stakes:
            self.acts.add(Act(time, self.deal, 2, "win", stake))
        elif self.counts and not self.is_a_try:
            assert all(time > act.time for act in self.acts)
            self.acts.add(Act(time, self.deal, 0, "on", stake))
            is_one_more = len(self.under_way()) > len(waiting)
            self.acts |= {Act(time, name, 1, "end") for _, name in waiting[:-2] if is_one_more}
            if game.status == "stuck":
                self.acts.add(Act(time, self.deal, 1, "end"))

    def change(self, op, **fields):
        before, was = self.version, self.game.status
        self.page.ask(op, **fields)
        self.counts |= op == "play"
        if not was == self.game.status == "stuck":
            self.go_on(stakes=True)
        self.note_version(before, self.page.save)

    def note_version(self, before, entry):
        earlier = before.earlier | {before.time} if before else frozenset()
        after = Version((entry["played"], entry["sitting"]), entry["record"], earlier)
        self.version_at[entry["played"], entry["record"]] = after
        self.versions.add(after)

    def bring(self, op, resumes=None, *, stakes=False, **fields):
        self.page.ask(op, **fields)
        self.counts = bool(resumes) and "began" in resumes
        self.is_a_try = op == "branch" or bool(resumes and resumes.get("detour"))
        if resumes and self.game.status == "playing":
            self.go_on(stakes=stakes and "stake" in resumes)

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
        device = self.devices[on]
        device.counts = "began" in device.page.save
        device.page.ask("restart")
        device.go_on(stakes=True)

    @rule(on=DEVICES, number=ANY)
    def new_game(self, on, number):
        device = self.devices[on]
        save, game, before = device.page.save, device.game, device.version
        own = save.get("waiting") or {}
        if device.is_a_try and own.get("deal") == device.deal and not can_finish(now(game)):
            save, game = own, Game.from_record(own["record"])
            before = device.version_at.get((own.get("played"), own["record"]))
        entries = device.page.ask("new", rules=VEGAS, number=str(1 + number % 2))["entries"]
        left = entries[0]["value"] if entries else {}
        if can_finish(now(game)):
            stake = WINNINGS if device.page.carries else None
            device.acts.add(Act(left["acted"], save["deal"], 2, "win", stake))
            device.note_version(before, left)
        elif "began" in save and game.status == "playing":
            device.acts |= {Act(left["acted"], save["deal"], *it) for it in ((0, "on"), (1, "end"))}
        device.counts = device.is_a_try = False

    @rule(on=DEVICES, deck=st.sampled_from(list(LINES)), moves=st.sampled_from([0, 1, 9, 99]))
    def open_a_link(self, on, deck, moves):
        self.devices[on].bring("open_text", fragment=link(deck, score="vegas"), rules=VEGAS)
        for move in LINES[deck][:moves]:
            self.devices[on].change("play", move=move, join=False)

    @rule(on=DEVICES)
    def play_up_to_finish(self, on):
        device = self.devices[on]
        line, made = LINES.get(str(device.game.deck), []), [*map(str, device.game.moves)]
        if line is EASY_WIN and made == line[: len(made)] and len(made) < len(line):
            for move in line[len(made) : -1]:
                device.change("play", move=move, join=False)
            self.new_game(on, 0)

    @rule(on=DEVICES, choice=ANY, op=st.sampled_from(["branch", "open_game", "deal_again"]))
    def open_a_past_game(self, on, choice, op):
        device = self.devices[on]
        if rows := [row for row in device.page.games() if row["key"] or op == "branch"]:
            game = device.page.entry(rows[choice % len(rows)])
            at = choice % 2 and game.get("moves", 0) // 2
            device.bring(op, op == "open_game" and game, game=game, at=at)

    @rule(on=DEVICES)
    def go_back(self, on):
        device = self.devices[on]
        if game := device.page.save.get("previous"):
            device.bring("go_back", game, stakes=True)
        elif game := device.page.save.get("waiting"):
            assert "detour" not in game
            assert game["deal"] in [name for _, name in device.under_way()]
            device.bring("go_back", game)

    @rule(on=DEVICES)
    def reload(self, on):
        self.devices[on].page.reload()

    @rule(on=DEVICES)
    def start_a_new_worker(self, on):
        self.devices[on].page.engine = Engine()

    @rule(on=DEVICES)
    def switch_the_carrying(self, on):
        page = self.devices[on].page
        page.carries = not page.carries
        page.turn |= page.catch_up()

    @rule(on=st.integers(1, 2))
    def clear(self, on):
        device, self.was_cleared = self.devices[on], True
        device.page.clear()
        device.acts, device.versions, device.counts = set(), {device.version} - {None}, False

    @rule(on=DEVICES)
    def export(self, on):
        device = self.devices[on]
        self.exports.append((device.page.export(), set(device.acts), set(device.versions)))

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
        assert self.devices[one].shown() == self.devices[other].shown()

    def _import(self, device, export, acts, versions):
        device.page.take_in(export)
        device.acts |= acts
        device.versions |= versions
        device.counts, device.is_a_try = "began" in device.page.save, "detour" in device.page.save

    @invariant()
    def the_figures_are_the_models(self):
        names = "played", "won", "underWay", "streak", "bestStreak", "balance"
        for device in self.devices:
            deals = deals_after(device.acts)
            assert device.page.figures(*names) == (figures_of(deals) if deals else (None,) * 6)
            if device.page.carries and deals.get(device.deal) and deals[device.deal].stake:
                assert device.page.view["balance"] == figures_of(deals)[-1]

    @invariant()
    def no_game_is_lost_and_none_is_doubled(self):
        for device in self.devices:
            gone_on_from = {time for version in device.versions for time in version.earlier}
            latest = sorted(it.record for it in device.versions if it.time not in gone_on_from)
            listed = sorted(record for _, record in device.shown()[1])
            # A clearing may take away the link between two states of one game.
            assert set(latest) <= set(listed) if self.was_cleared else latest == listed


ThreeDevices.TestCase.settings = settings(max_examples=sample(15, 400), stateful_step_count=30)
TestThreeDevices = ThreeDevices.TestCase
