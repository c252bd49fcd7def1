"""A scripted browser: a cookie jar, and sockets that keep all they are sent."""

import json
import ssl
from itertools import count

import httpx
from websockets.sync.client import connect

from tysiac.server.guard import COOKIE

PATIENCE = 20
# Loading the system's certificates for each client would take most of a test's time.
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Browser:
    def __init__(self, server, **headers):
        self.server = server
        self.http = httpx.Client(
            base_url=server.url, headers=headers, timeout=PATIENCE, trust_env=False, verify=_NO_TLS
        )
        self.sockets = []
        self.call("GetHome")

    @property
    def token(self):
        return self.http.cookies[COOKIE]

    def get(self, path):
        return self.http.get(path)

    def post(self, request, /, **fields):
        return self.http.post(f"/api/{request}", json=fields)

    def call(self, request, /, **fields):
        """The answer to a request that must succeed."""
        response = self.post(request, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def refused(self, request, /, **fields):
        """The reason why a request is turned down."""
        response = self.post(request, **fields)
        assert response.is_client_error, response.text
        return response.json()["reason"]

    def upload(self, record):
        return self.http.post("/api/ImportGames", content=record).json()

    def new_table(self, **wishes):
        return self.call("NewTable", **wishes)["id"]

    def link(self, request, /, **fields):
        """The token of the link that a request issues."""
        return self.call(request, **fields)["url"].rpartition("/")[2]

    def sit(self, table, server=None, **options):
        """Open a socket, and read its first message."""
        seat = Seat(server or self.server, table, self.token, **options)
        self.sockets.append(seat)
        seat.receive()
        return seat

    def play(self, **wishes):
        return self.sit(self.new_table(**wishes))

    def close(self):
        self.http.close()
        for seat in self.sockets:
            seat.close()


class Seat:
    def __init__(self, server, table, token, origin=None):
        self.id = table
        self._opening = connect(
            f"ws://127.0.0.1:{server.port}/api/tables/{table}/socket",
            origin=origin or server.url,
            additional_headers={"cookie": f"{COOKIE}={token}"},
            proxy=None,
            max_queue=None,
        )
        self.socket = self._opening.__enter__()
        self.state = {}
        self.heard = []
        self._ids = count(1)

    @property
    def game(self):
        return self.state["game"]

    @property
    def my_turn(self):
        return bool(self.game and self.game["legal"])

    def close(self):
        self.socket.close()

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "view":
            self.state = {**self.state, **message}
        return message

    def until(self, wanted):
        """Read until the state is as wanted."""
        while not wanted(self.state):
            self.receive()
        return self.state

    def hear(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def reply(self):
        while (message := self.receive())["type"] not in ("ok", "refused"):
            pass
        return message

    def send(self, kind, **fields):
        envelope = {
            "id": next(self._ids),
            "revision": fields.pop("revision", self.state["revision"]),
        }
        self.socket.send(json.dumps({**envelope, "command": {"type": kind, **fields}}))
        return self.reply()

    def do(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    def refused(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert reply["type"] == "refused", reply
        return reply["reason"]

    def wait_for_turn(self):
        """Read until this seat is to move, or the deal is over."""
        self.until(lambda _: self.game and (self.my_turn or self.game["phase"] == "over"))

    def move(self, move=None):
        self.do("move", move=move or self.game["legal"][0])

    def play_until(self, wanted):
        self.wait_for_turn()
        while not wanted(self.game):
            if self.game["phase"] == "over":
                self.do("next")
            else:
                self.move()
            self.wait_for_turn()

    def play_deal(self):
        self.play_until(lambda game: game["phase"] == "over")


def step(seats):
    """Make the next move that falls to a person. Returns False, moving nobody, at a deal's end."""
    people = {seat.state["seat"]: seat for seat in seats}
    latest = max(seat.state["revision"] for seat in seats)
    state = seats[0].until(
        lambda state: state["revision"] >= latest and state["game"]["turn"] in (None, *people)
    )
    for seat in seats:
        seat.until(lambda theirs: theirs["revision"] >= state["revision"])
    if state["game"]["turn"] is None:
        return False
    people[state["game"]["turn"]].move()
    return True


def play_deal_together(seats):
    while step(seats):
        pass


def gather(browsers, **wishes):
    """Seat the browsers at a table that the first one hosts, and deal."""
    table = browsers[0].new_table(kind="friends", name="Ola", **wishes)
    token = browsers[0].link("Invite", table=table)
    for browser, name in zip(browsers[1:], ("Jan", "Марія", "Ivo"), strict=False):
        assert browser.call("Join", token=token, name=name) == {"id": table}
    seats = [browser.sit(table) for browser in browsers]
    seats[0].do("start")
    for seat in seats:
        seat.until(lambda state: state["game"])
    return seats
