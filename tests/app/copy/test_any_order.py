"""Whatever devices do apart, and whenever they copy, they end with all of it and nothing twice."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.client import carry
from tests.app.copy.devices import address, change_pad, everything, play
from tests.app.practice import playing
from tests.app.saves.test_saves import ROW, pad
from tysiac import loads
from tysiac.protocol.fives import GetFive
from tysiac.protocol.games import ChangeSettings, DeleteGame, ExportGame
from tysiac.protocol.pads import DeletePad, GetPad, ListPads, NewPad
from tysiac.protocol.rule_sets import DeleteRules, KeepRules
from tysiac.refusals import Refusal


def game_of(device, game_id):
    deals = loads(device.ask(ExportGame(game_id))["text"]).deals
    return tuple((deal.cards, deal.history) for deal in deals)


def pad_of(device, pad_id):
    return tuple(row["contract"] for row in device.ask(GetPad(pad_id))["pad"]["rows"])


def held(device):
    """Each game as its deals, and each pad as its rows."""
    found = {("game", x["id"]): game_of(device, x["id"]) for x in device.history()}
    return found | {("pad", x["id"]): pad_of(device, x["id"]) for x in device.ask(ListPads())}


class Family:
    """Three devices, and by itself a reckoning of what they should have in the end."""

    def __init__(self, device):
        self.devices = [device() for _ in range(3)]
        self.made, self.buried, self.carried = set(), set(), set()
        self.settings, self.sets, self.daily_deals = set(), {}, 0
        self._numbers = count(1)

    def expected(self):
        alive = self.made - self.buried
        return {x for x in alive if not any(len(y) > len(x) and y[: len(x)] == x for y in alive)}

    def _choose(self, device, pick, *kinds):
        choices = sorted(
            ((repr(version), key, version) for key, version in held(device).items()),
            key=lambda each: each[0],
        )
        choices = [(*key, version) for _, key, version in choices if key[0] in kinds]
        return choices[pick % len(choices)] if choices else (None, None, None)

    def new_game(self, device, _):
        self.made.add(game_of(device, play(device)))

    def play_on(self, device, pick):
        if game_id := self._choose(device, pick, "game")[1]:
            self.made.add(game_of(device, play(device, game_id)))

    def take_back(self, device, pick):
        _, game_id, before = self._choose(device, pick, "game")
        # A file does not tell of a take-back, so both endings would be kept.
        if game_id and before not in self.carried | self.buried:
            page = device.sit(game_id)
            for _ in range(4):
                device.host.run(page.send("take_back"))
            while page.game["phase"] != "over":
                page.move(page.game["legal"][-1])
            page.close()
            if (after := game_of(device, game_id)) != before:
                self.buried.add(before)
                self.carried.add(after)  # Nor is it taken back again, perhaps to what it was.
                self.made.add(after)

    def write(self, device, pick):
        row = replace(ROW, contract=100 + 10 * (next(self._numbers) % 20))
        if pick and (pad_id := self._choose(device, pick, "pad")[1]):
            change_pad(device, pad_id, lambda old: replace(old, rows=(*old.rows, row)))
        else:
            pad_id = device.ask(NewPad(str(next(self._numbers)), pad(row)))["id"]
        self.made.add(pad_of(device, pad_id))

    def delete(self, device, pick):
        kind, name, version = self._choose(device, pick, "game", "pad")
        if kind:
            device.ask(DeleteGame(name) if kind == "game" else DeletePad(name))
            self.buried |= {version[:length] for length in range(1, len(version) + 1)}

    def load_a_file(self, device, pick):
        """Loading what was deleted is a wish to have it back, which another test holds."""
        source = self.devices[pick % 3]
        versions = set(held(source).values())
        if not versions & self.buried and not self.sets:
            carry(source, device)
            self.carried |= versions

    def play_daily(self, device, pick):
        if (deals := len(device.ask(GetFive(playing.DAILY))["rows"])) < 5:
            playing.play(device, deals=1, pick=-(pick % 2))
            self.daily_deals = max(self.daily_deals, deals + 1)

    def choose(self, device, pick):
        self.settings.add(name := f"choice{pick % 2}")
        device.ask(ChangeSettings({name: next(self._numbers)}))

    def keep_rules(self, device, pick):
        """Each has rules of its own, but two devices may give one name."""
        name, own = f"Ours {pick % 2}", everything(device)["settings"].get("ruleSets", {})
        if name in own:
            self.sets[own[name]] = False
            device.ask(DeleteRules(name))
        elif len(self.sets) < len(SETS):
            device.ask(KeepRules(name, SETS[len(self.sets)]))
            self.sets[everything(device)["settings"]["ruleSets"][name]] = True

    def copy(self, device, pick):
        device.fault = (None, None, "offline", "deaf")[pick % 4]
        with suppress(Refusal):
            device.copy(playing=pick == 5)
        device.fault = None

    def join(self, device, pick):
        device.join(self.devices[pick % 3])


SETS = [{"target": 500}, {"bid_step": 5}, {"dark_bid": True}, {"target": 1001}]
DOINGS = [
    *(Family.new_game, Family.play_on, Family.play_on, Family.take_back, Family.write),
    *(Family.delete, Family.load_a_file, Family.play_daily, Family.choose, Family.keep_rules),
    *(Family.copy, Family.copy, Family.copy, Family.join),
]
STEPS = st.tuples(st.sampled_from(DOINGS), st.integers(0, 2), st.integers(0, 5))


@settings(max_examples=40, deadline=None)
@given(st.booleans(), st.lists(STEPS, min_size=10, max_size=20))
def test_devices_lose_nothing_double_nothing_and_bring_nothing_back(begin_together, steps):
    with address() as (server, new_device):
        family = Family(new_device)
        first, *others = devices = family.devices
        if begin_together:
            family.new_game(first, 0)
            family.write(first, 0)
            for device in devices:
                device.join(first)
                device.copy()
        for doing, who, pick in steps:
            server.advance(1)
            doing(family, devices[who], pick)
        for device in others:
            device.join(first)
        for device in devices * 2:
            device.copy()
        cleared = new_device()
        cleared.join(first)
        cleared.copy()

        whole = everything(first)
        for device in (*devices, cleared):
            assert sorted(map(repr, held(device).values())) == sorted(map(repr, family.expected()))
            assert everything(device) == whole
            assert device.copy() == (0, 0)
        sets = whole["settings"].pop("ruleSets", {})
        assert sorted(sets.values()) == sorted(text for text, kept in family.sets.items() if kept)
        assert whole["settings"].keys() == family.settings
        assert len(first.ask(GetFive(playing.DAILY))["rows"]) == family.daily_deals
