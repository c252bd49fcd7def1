"""The shipped Caddyfile in a real Caddy, and the command that compose.yaml gives the server."""

import gzip
import json
import re
import shutil

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.app.saves.test_saves import RELEASED
from tools.harness.caddy import DOMAIN, published
from tools.provide import ROOT
from tysiac.cli import serving
from tysiac.cli.main import main
from tysiac.server.settings import Limits, Rate

needs_caddy = pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not installed")


@needs_caddy
def test_a_table_is_played_through_caddy(tmp_path):
    with (
        published(tmp_path, limits=Limits(new_tables=Rate(1, 1e-9))) as (_, caddy),
        caddy.client("127.0.0.3") as me,
        caddy.client("127.0.0.4") as neighbour,
    ):
        made = me.post("/api/NewTable", json={"kind": "friends", "name": "Ola"})
        assert made.headers["set-cookie"].endswith("; Secure")
        cookie, table = made.headers["set-cookie"].partition(";")[0], made.json()["id"]
        invitation = me.post("/api/Invite", json={"table": table}).json()
        assert invitation["url"].startswith(f"{caddy.url}/join/")

        # Each client has its own limit, and cannot claim to be another.
        claim = {"x-forwarded-for": "192.0.2.1"}
        assert me.post("/api/NewTable", json={}, headers=claim).status_code == 429
        assert neighbour.post("/api/NewTable", json={}).status_code == 200

        with connect(
            f"wss://{DOMAIN}:{caddy.port}/api/tables/{table}/socket",
            sock=caddy.connection(),
            ssl=caddy.tls,
            origin=caddy.url,
            additional_headers={"cookie": cookie},
        ) as seat:
            assert json.loads(seat.recv(20))["game"] is None
            seat.send('{"command": {"type": "start"}}')
            assert len(json.loads(seat.recv(20))["game"]["hand"]) == 7


@needs_caddy
def test_the_largest_upload_passes_through_caddy(tmp_path):
    """`make largest-file` loads one that is full of games, which takes minutes."""
    file = gzip.decompress(RELEASED.read_bytes()).ljust(Limits().saved_bytes, b"\n")
    with published(tmp_path) as (_, caddy), caddy.client() as me:
        assert me.post("/api/LoadGames", content=file).json()["games"] == 2


@needs_caddy
def test_caddy_leads_to_https_and_logs_no_private_link(tmp_path):
    with published(tmp_path) as (server, caddy), caddy.client() as me:
        plain = f"http://127.0.0.1:{caddy.http_port}/join/private"
        sent_on = httpx.get(plain, headers={"host": DOMAIN}, trust_env=False).headers["location"]
        assert re.fullmatch(rf"https://{DOMAIN}(:\d+)?/join/private", sent_on)
        assert me.get("/join/private").status_code == 200
        server.stop()
        assert me.get("/join/private", headers={"referer": sent_on}).status_code == 502
        log = caddy.log.read_text(encoding="utf-8")
        assert "connection refused" in log
        assert "private" not in log

        # The tests' Caddy has no admin endpoint, and is in touch with no other machine.
        sockets = psutil.Process(caddy.child.pid).net_connections()
        listening = {each.laddr.port for each in sockets if not each.raddr}
        assert listening == {caddy.port, caddy.http_port}
        assert {end.ip for each in sockets for end in (each.laddr, each.raddr) if end} == {
            "127.0.0.1"
        }


def test_the_server_takes_the_options_of_the_dockerfile_and_the_compose_file(
    page_site, monkeypatch
):
    dockerfile, compose = (
        (ROOT / name).read_text(encoding="utf-8") for name in ("Dockerfile", "compose.yaml")
    )
    command = json.loads(re.search(r"ENTRYPOINT (.*)", dockerfile)[1])[1:]
    for option in re.findall(r"- (--.*)", compose):
        command.append(re.sub(r"\$\{DOMAIN.*}", DOMAIN, option).replace("/site", str(page_site)))
    started = []
    monkeypatch.setattr(serving, "run", lambda *given, browser: started.append(given))
    assert main(command) == 0
    ((_, port, _, _, settings),) = started
    assert f"UPSTREAM:tysiac:{port}" in (ROOT / "Caddyfile").read_text(encoding="utf-8")
    assert settings.public_url == f"https://{DOMAIN}"
    assert settings.trusted_proxies
    assert settings.site
