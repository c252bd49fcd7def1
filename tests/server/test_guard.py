"""What keeps a seat private and a server standing: cookies, origins, limits and headers."""

import sqlite3
from contextlib import closing
from functools import partial

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tysiac.app.store.rows import PlayerRow
from tysiac.server.guard import COOKIE
from tysiac.server.settings import Limits, Rate
from tysiac.server.throttle import client_of
from tysiac.storage.database import FILE_NAME

NEVER = 1e-9


@pytest.fixture(params=["plain", "site"])
def serve(serve, request, page_site):
    """All of it holds with `--site` too."""
    return partial(serve, site=page_site) if request.param == "site" else serve


def test_another_browser_cannot_see_or_move(serve, browser):
    server = serve()
    table = browser(server).new_table()
    stranger = browser(server)
    stranger.new_table()
    assert stranger.refused("GetTable", table=table) == "no_table"
    assert stranger.refused("GetSteps", game=table, deal=1) == "no_table"
    assert stranger.refused("GetTable", table="\0") == "closed.deleted"
    assert stranger.refused("Invite", table=table) == "no_table"
    assert stranger.refused("MakeSeatLink", table=table, seat=0) == "no_table"
    seat = stranger.sit(table)
    assert [message["type"] for message in seat.heard] == ["closed"]
    with pytest.raises(ConnectionClosed):
        seat.receive()


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_another_site_cannot_use_the_cookie(serve, browser, origin):
    me = browser(serve())
    table = me.new_table()
    with pytest.raises(InvalidStatus, match="403"):
        me.sit(table, origin=origin)
    for headers in ({"origin": origin}, {"sec-fetch-site": "cross-site"}):
        for request, fields in (("NewTable", {}), ("GetTable", {"table": table}), ("GetHome", {})):
            assert me.http.post(f"/api/{request}", json=fields, headers=headers).status_code == 403
    assert me.http.get("/", headers={"sec-fetch-site": "cross-site"}).status_code == 200


def test_only_the_server_s_own_names_are_answered(serve, browser):
    me = browser(serve(public_url="https://cards.test"))
    statuses = {"localhost:1": 200, "[::1]:1": 200, "cards.test": 200, "192.168.1.5:1": 200}
    statuses |= {"elsewhere.test": 400, "127.0.0.1.elsewhere.test": 400, "localhost; x": 400}
    for host, status in statuses.items():
        assert me.http.get("/health", headers={"host": host}).status_code == status, host


def test_the_cookie_and_the_policy_are_strict(serve, browser):
    me = browser(serve(public_url="https://cards.test"))
    page = me.get("/")
    assert "; HttpOnly; SameSite=Lax" in page.headers["set-cookie"]
    assert "Secure" not in page.headers["set-cookie"]
    assert "Secure" in me.http.get("/", headers={"host": "cards.test"}).headers["set-cookie"]
    policy = page.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")
    assert me.post("GetHome").headers["cache-control"] == "no-store"
    assert "set-cookie" not in me.get("/messages/en.json").headers


def test_a_guessable_cookie_is_replaced(serve, browser):
    page = browser(serve()).http.get("/", headers={"cookie": f"{COOKIE}=1"})
    assert len(page.cookies[COOKIE]) == 32


def test_no_token_is_stored(serve, browser, tmp_path):
    me = browser(serve())
    table = me.new_table(kind="friends", name="Ola")
    tokens = [
        me.token,
        me.link("Invite", table=table),
        me.link("MakeSeatLink", table=table, seat=0),
        me.link("MakeHistoryLink"),
    ]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
        assert file.execute("SELECT count(*) FROM links").fetchone() == (3,)
        stored = "\n".join(file.iterdump())
    assert len(set(tokens)) == 4
    assert not any(token in stored for token in tokens)


@pytest.mark.parametrize("name", ["<img src=x>", "Żaneta 🌷", "{name} 'q' \"#;\\", "Мар’яна"])
def test_a_name_stays_text(serve, browser, name):
    assert browser(serve()).play(name=name).state["table"]["seats"][0]["name"] == name


def test_a_name_that_cannot_be_shown_is_refused(serve, browser):
    me = browser(serve())
    for name in ("", "  ", "x" * 25, "a\0b", "\u200b", "a\u202eb"):
        assert me.refused("NewTable", kind="friends", name=name) == "bad_name"


def test_sizes_are_limited(serve, browser):
    me = browser(serve())
    assert me.refused("NewTable", name="x" * 70_000) == "too_large"
    chunks = iter([b" " * 40_000] * 2)
    assert me.http.post("/api/NewTable", content=chunks).status_code == 413
    assert me.http.post("/api/NewTable", content=b"{").json()["reason"] == "bad_request"
    assert me.upload(b" " * 70_000)["reason"] != "too_large"
    assert me.upload(iter([b" " * 2**20] * 3 + [b" "]))["reason"] == "too_large"
    seat = me.play()
    seat.socket.send("x" * 5000)
    with pytest.raises(ConnectionClosed, match="1009"):
        seat.receive()


def test_requests_are_counted_by_the_address_that_a_trusted_proxy_gives(serve, browser):
    server = serve(limits=Limits(requests=Rate(3, NEVER)), trusted_proxies=["127.0.0.1"])
    eager = browser(server, **{"x-forwarded-for": "192.0.2.1"})
    assert [eager.get("/health").status_code for _ in range(3)] == [200, 200, 429]
    assert browser(server, **{"x-forwarded-for": "192.0.2.2"}).get("/health").status_code == 200


def test_an_untrusted_forwarded_address_is_ignored(serve, browser):
    me = browser(serve(limits=Limits(requests=Rate(2, NEVER))))
    claims = ({"x-forwarded-for": f"192.0.2.{n}"} for n in range(2))
    assert [me.http.get("/health", headers=claim).status_code for claim in claims] == [200, 429]


def test_one_household_s_ipv6_addresses_are_one_client():
    def client(host):
        return client_of({"client": (host, 0)})

    assert client("2001:db8::1") == client("2001:db8::2") != client("2001:db8:0:1::1")
    assert client("::ffff:192.0.2.1") == client("192.0.2.1")


def test_tables_messages_and_connections_are_limited(serve, browser):
    limits = Limits(new_tables=Rate(4, NEVER), messages=Rate(1, NEVER), connections=1)
    server = serve(limits=limits, unfinished_tables=2)
    me, neighbour = browser(server), browser(server)
    seat = me.play()
    me.new_table()
    assert me.refused("NewTable") == "too_many_tables"
    neighbour.new_table()
    assert neighbour.refused("NewTable") == "too_fast"
    seat.move()
    assert seat.refused("back") == seat.refused("nonsense") == "too_fast"
    assert me.sit(seat.id).heard[0]["reason"] == "too_many_connections"


def test_phrases_have_a_limit_of_their_own(serve, browser):
    seat = browser(serve(limits=Limits(phrases=Rate(2, NEVER)))).play(kind="friends", name="Ola")
    said = [seat.send("say", phrase="hello").get("reason") for _ in range(3)]
    assert said == [None, None, "too_fast"]
    seat.do("start")


def test_the_host_opens_the_table_to_the_home_network_without_a_restart(serve, browser):
    server = serve()
    host = browser(server)
    seat = host.play(kind="friends", name="Ola")
    home = f"http://127.0.0.2:{server.port}"
    invitation = host.call("Invite", table=seat.id)
    assert (invitation["reach"], invitation["can_open"]) == ("local", True)
    with pytest.raises(httpx.ConnectError):
        host.get(f"{home}/health")
    proxied = host.http.post("/api/OpenNetwork", json={}, headers={"x-forwarded-for": "192.0.2.1"})
    assert proxied.json()["reason"] == "not_host_machine"

    for _ in range(2):
        host.call("OpenNetwork")
    invitation = host.call("Invite", table=seat.id)
    assert invitation["reach"] == "network"
    assert invitation["url"].startswith(f"{home}/join/")
    assert invitation["qr"].startswith("data:image/svg+xml")
    joining = {"token": invitation["url"].rpartition("/")[2], "name": "Jan"}
    assert browser(server).http.post(f"{home}/api/Join", json=joining).status_code == 200
    seat.until(lambda state: state["table"]["seats"][1]["name"] == "Jan")


def test_without_a_network_the_host_is_told(serve, browser):
    assert browser(serve(address=None)).refused("OpenNetwork") == "no_network"


def test_invitations_use_the_public_url(serve, browser):
    host = browser(serve(public_url="https://cards.test"))
    table = host.new_table(kind="friends", name="Ola")
    invitation = host.call("Invite", table=table)
    assert invitation["url"].startswith("https://cards.test/join/")
    assert (invitation["can_open"], invitation["address"]) == (False, None)
    assert host.refused("OpenNetwork") == "not_host_machine"


def test_files_are_compressed_and_revalidated(serve, browser):
    me = browser(serve())
    for path in ("/static/art/cards.js", "/messages/pl.json"):
        packed = me.get(path)
        assert packed.headers["content-encoding"] == "gzip"
        assert me.http.get(path, headers={"accept-encoding": ""}).content == packed.content
        assert (
            me.http.get(path, headers={"if-none-match": packed.headers["etag"]}).status_code == 304
        )
    assert me.get("/static/art/cards.js").headers["content-type"].startswith("text/javascript")


def test_kept_links_open_the_page_and_nothing_else_is_served(serve, browser):
    me = browser(serve())
    for path in ("/table/x", "/join/x", "/seat/x", "/review/x", "/history/x", "/pad", "/ask"):
        assert me.http.get(path, follow_redirects=True).text == me.get("/").text
    outside = ("/static/%2e%2e/%2e%2e/language/en/server.json", "/static/%00.js", "/static/art")
    for path in (*outside, "/messages/xx.json", "/docs", "/openapi.json", "/api/nothing"):
        assert me.get(path).status_code == 404, path
    assert me.post("Nothing").status_code == 404


def test_looking_around_stores_nothing(serve, browser):
    server = serve()
    me = browser(server)
    for path in ("/", "/health"):
        assert me.get(path).status_code == 200
    for request in ("GetHome", "GetHistory", "ListPads", "GetSettings"):
        me.call(request)
    assert server.database.run_now(lambda db: db.find(PlayerRow)) == []
