"""A server and devices at its address, with a connection that can fail."""

import json
from contextlib import ExitStack, closing, contextmanager
from itertools import count

from tests.app.client import Browser
from tests.app.host import Host
from tysiac import shuffled
from tysiac.app.players.settings import settings_of
from tysiac.app.practice import progress
from tysiac.app.saves.practice import parts_of
from tysiac.formats.pads import Pad
from tysiac.formats.structs import encode
from tysiac.protocol.copy import CopyNow, JoinHistory
from tysiac.protocol.games import ExportGame
from tysiac.protocol.links import MakeHistoryLink
from tysiac.protocol.pads import GetPad, ListPads, SavePad
from tysiac.refusals import Refusal


class Device(Browser):
    """`cookie` is the same browser as the server knows it."""

    def __init__(self, server, cookie=None):
        super().__init__(Host(beside=server, server=self._ask_server))
        self.host.ports.decks.shuffle = server.ports.decks.shuffle
        self.cookie = cookie or Browser(server)
        self.requests = []
        self.fault = None
        """`offline`, or `deaf` when requests arrive and their answers do not."""

    async def _ask_server(self, name, body):
        if self.fault != "offline":
            self.requests.append((name, json.loads(body)))
            answer = await self.cookie.host.app.answer(self.cookie, name, body.encode())
        if self.fault:
            raise Refusal("app.offline")
        return json.loads(encode(answer))

    def copy(self, **wishes):
        """Give how many things were sent, and how many arrived."""
        spells = [self.ask(CopyNow(**wishes))]
        while spells[-1]["more"]:
            assert len(spells) < 50
            spells.append(self.ask(CopyNow(**wishes)))
        return tuple(sum(spell[name] for spell in spells) for name in ("sent", "arrived"))

    def join(self, other):
        self.ask(JoinHistory(other.cookie.token_of(MakeHistoryLink())))


@contextmanager
def address(**setup):
    """Gives the server, and a way to make devices. No two deals have the same cards."""
    with ExitStack() as stack:
        server, seeds = stack.enter_context(closing(Host(**setup))), count(1)
        server.ports.decks.shuffle = lambda _: shuffled(next(seeds))

        def device(cookie=None):
            made = Device(server, cookie)
            stack.callback(made.host.close)
            return made

        yield server, device


def play(browser, table=None, deals=1, **wishes):
    """Play so many more deals, of a new game if none is given."""
    browser.host.advance(1)
    page = browser.sit(table) if table else browser.play(**wishes)
    for _ in range(deals):
        if page.game["phase"] == "over":
            page.do("next")
        page.play_deal()
    page.close()
    return page.id


def change_pad(browser, pad_id, change):
    browser.host.advance(1)
    shown = browser.ask(GetPad(pad_id))
    pad = change(Pad.from_json(json.dumps(shown["pad"])))
    browser.ask(SavePad(pad_id, shown["revision"], pad))


def games(browser):
    listed = (game for game in browser.history() if game["deals"])
    return sorted(browser.ask(ExportGame(game["id"]))["text"] for game in listed)


def pads(browser):
    return sorted(encode(browser.ask(GetPad(x["id"]))["pad"]) for x in browser.ask(ListPads()))


def everything(browser):
    return {
        "games": games(browser),
        "pads": pads(browser),
        "progress": list(parts_of(browser.host.query(progress.whole, browser.player))),
        "settings": browser.host.query(settings_of, browser.player),
    }
