"""A scripted browser. All that it is told has been through JSON, as with any host."""

import base64
import json
from itertools import count

import pytest

from tysiac.app import browsers
from tysiac.app.tokens import new_token
from tysiac.formats.structs import encode
from tysiac.protocol.base import plain
from tysiac.protocol.games import GetHistory, ImportGames, NewTable
from tysiac.protocol.home import GetHome
from tysiac.protocol.links import Invite, Join, MakeHistoryLink, TakeHistory
from tysiac.protocol.saves import LoadGames, SaveGames
from tysiac.refusals import Refusal


class Browser:
    """It is also the app's `Caller`."""

    def __init__(self, host):
        self.host = host
        self.token = new_token()
        self.too_fast = False
        self.answers = []

    def may_make_table(self):
        return not self.too_fast

    def link(self, path):
        return {"url": path}

    @property
    def player(self):
        return self.host.query(browsers.register, self.token, self.host.clock.time())

    async def call(self, request):
        self.answers.append(encode(plain(await self.host.app.call(self, request))))
        return json.loads(self.answers[-1])

    def ask(self, request):
        return self.host.run(self.call(request))

    def why(self, request):
        with pytest.raises(Refusal) as raised:
            self.ask(request)
        return json.loads(encode(raised.value.why()))

    def refused(self, request):
        return self.why(request)["reason"]

    def token_of(self, request):
        """The token of the link that a request issues."""
        return self.ask(request)["url"].rpartition("/")[2]

    def new_table(self, **wishes):
        return self.ask(NewTable(**wishes))["id"]

    def upload(self, record):
        return self.ask(ImportGames(record.encode()))["id"]

    def unfinished(self):
        return [game["id"] for game in self.ask(GetHome())["unfinished"]]

    def history(self):
        return self.ask(GetHistory())["games"]

    def sit(self, table):
        return Page(self.host, table, self.token)

    def play(self, **wishes):
        return self.sit(self.new_table(**wishes))


class Page:
    """Watches one table, and keeps all that it is sent."""

    def __init__(self, host, table, token):
        self.host, self.id = host, table
        self.state, self.heard = {}, []
        self._ids = count(1)
        self._connection = host.run(host.app.watch(token, table, self._receive))

    def _receive(self, message):
        if message is not None:
            self.heard.append(message := json.loads(encode(message)))
            if message["type"] == "view":
                self.state = {**self.state, **message}

    @property
    def game(self):
        return self.state["game"]

    @property
    def table(self):
        return self.state["table"]

    @property
    def names(self):
        return [seat["name"] for seat in self.table["seats"]]

    @property
    def turn(self):
        """What a request for help says of the position."""
        return self.id, self.game["deal"], len(self.game["history"])

    @property
    def closed(self):
        return next((told["reason"] for told in self.heard if told["type"] == "closed"), None)

    def close(self):
        async def close():
            self._connection.close()

        self.host.run(close())

    async def send(self, kind, revision=None, **fields):
        revision = self.state["revision"] if revision is None else revision
        command = {"type": kind, **fields}
        envelope = {"id": next(self._ids), "revision": revision, "command": command}
        self._receive(reply := await self._connection.reply(encode(envelope), lambda _: None))
        assert reply["id"] == envelope["id"]
        return reply

    def do(self, kind, **fields):
        reply = self.host.run(self.send(kind, **fields))
        assert reply["type"] == "ok", reply

    def refused(self, kind, **fields):
        return self.host.run(self.send(kind, **fields))["reason"]

    def move(self, move=None):
        self.do("move", move=move or self.game["legal"][0])

    def play_until(self, wanted):
        while not wanted(self.game):
            if self.game["phase"] == "over":
                self.do("next")
            else:
                self.move()

    def play_to(self, phase):
        self.play_until(lambda game: game["phase"] == phase)

    def play_deal(self):
        self.play_to("over")


def play_deal_together(pages):
    by_seat = {page.state["seat"]: page for page in pages}
    while (turn := pages[0].game["turn"]) is not None:
        by_seat[turn].move()


def deal_next(pages):
    for page in pages:
        page.do("next")


def gather(browsers, **wishes):
    """Seat the browsers at a table that the first one hosts, and deal."""
    table = browsers[0].new_table(kind="friends", name="Ola", **wishes)
    token = browsers[0].token_of(Invite(table))
    for browser, name in zip(browsers[1:], ("Jan", "Марія", "Ivo"), strict=False):
        assert browser.ask(Join(token, name)) == {"id": table}
    pages = [browser.sit(table) for browser in browsers]
    pages[0].do("start")
    return pages


def saved(browser):
    return base64.b64decode(browser.ask(SaveGames())["base64"])


def carry(source, target):
    target.ask(LoadGames(saved(source)))


def follow_link(source, target):
    source.ask(TakeHistory(target.token_of(MakeHistoryLink())))
