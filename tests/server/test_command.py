"""`tysiac serve` and `tysiac link`, as a host runs them."""

import os
import re
import socket
import webbrowser
from types import SimpleNamespace

import psutil
import pytest

from tools.harness.process import Process
from tysiac.cli import serving
from tysiac.cli.data_folder import DataFolder
from tysiac.cli.main import main
from tysiac.server.network import Network, home_address, listening_socket
from tysiac.storage.database import FILE_NAME


def test_a_game_goes_on_after_kill_9_and_a_second_start_joins_the_first(
    browser, tmp_path, capsys, monkeypatch
):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with Process(tmp_path) as server:
        me = browser(server)
        assert me.get("/health").status_code == 200
        seat = me.play(level="beginner")
        seat.play_until(lambda game: game["phase"] == "play")
        server.kill()
        server.start()
        assert me.sit(seat.id).game == seat.game

        assert main(["serve", "--data", str(tmp_path)]) == 0
        assert opened == [server.url]
        assert "already running" in capsys.readouterr().out

        if os.name == "posix":
            server.child.terminate()
            assert server.child.wait(60) == 0
            assert not (tmp_path / f"{FILE_NAME}-wal").exists()


def test_a_taken_default_port_is_passed_over_but_a_chosen_one_is_not(capsys, monkeypatch, tmp_path):
    with listening_socket("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(serving, "DEFAULT_PORT", port)
        with serving._listen("127.0.0.1", None) as listener:
            assert f"taken; using {listener.getsockname()[1]}" in capsys.readouterr().out
        assert main(["serve", "--data", str(tmp_path), "--port", str(port)]) == 2
    assert f"cannot listen on 127.0.0.1 port {port}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--database", "mysql://cards"], "postgresql://"),
        (["--database", "nonsense"], "postgresql://"),
        (["--public-url", "cards.test"], "--public-url"),
        (["--public-url", "https://cards.test/game"], "no path"),
        (["--trusted-proxy", "*"], "--trusted-proxy"),
        ([], "damaged"),
    ],
)
def test_a_mistake_gets_one_line(tmp_path, capsys, arguments, cause):
    (tmp_path / FILE_NAME).write_text("not a database, but a long enough file" * 100)
    assert main(["serve", "--no-browser", "--data", str(tmp_path), *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_file_in_place_of_the_data_folder_gets_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["serve", "--no-browser", "--data", str(tmp_path / "file")]) == 2
    assert "cannot keep games in" in capsys.readouterr().err


def test_a_public_url_is_written_as_a_browser_writes_it():
    assert serving.origin_of("HTTPS://Cards.test:443/") == "https://cards.test"
    assert serving.origin_of("http://cards.test:81") == "http://cards.test:81"
    assert serving.origin_of("http://tysiąc.test").startswith("http://xn--tysic-")


def test_link_brings_games_back_after_cookies_are_lost(serve, browser, tmp_path, capsys):
    assert main(["link", "--data", str(tmp_path)]) == 2
    server = serve()
    table = browser(server).new_table(name="Ola")
    assert main(["link", "--data", str(tmp_path), "--public-url", server.url]) == 0
    said = capsys.readouterr().out
    assert "Ola: 1 game," in said
    fresh = browser(server)
    printed = re.search(rf"{server.url}/history/(\S+)", said)[1]
    fresh.call("TakeHistory", token=printed)
    assert fresh.post("GetTable", table=table).status_code == 200
    fresh.call("MakeHistoryLink", afresh=True)
    assert browser(server).refused("TakeHistory", token=printed) == "bad_link"


def test_link_lists_a_player_who_has_only_a_copy(serve, browser, tmp_path, capsys):
    server = serve()
    items = [{"name": "0" * 12, "body": "game a\n{}"}, {"name": "1" * 12, "body": "pad b\n{}"}]
    browser(server).call("Exchange", mark={}, items=items)
    assert main(["link", "--data", str(tmp_path), "--public-url", server.url]) == 0
    said = capsys.readouterr().out
    assert "No name: 1 game, last here 20" in said
    fresh = browser(server)
    fresh.call("TakeHistory", token=re.search(r"/history/(\S+)", said)[1])
    assert len(fresh.call("Exchange", mark={})["items"]) == 2


@pytest.mark.parametrize(
    ("kind", "address", "reopens"),
    [("friends", "127.0.0.2", True), ("solo", "127.0.0.2", False), ("friends", "127.0.0.3", False)],
)
def test_a_restart_reopens_to_the_same_network_only_while_friends_have_a_game(
    serve, browser, tmp_path, kind, address, reopens
):
    server = serve()
    browser(server).new_table(kind=kind, name="Ola")
    folder = DataFolder(tmp_path)
    folder.save_opened("127.0.0.2")
    network = Network("127.0.0.1", 0, lambda: address, serve=socket.socket.close)
    serving._reopen_network(folder, server.database, network)
    assert (network.opened is not None) == (folder.opened_on() is not None) == reopens


def test_the_home_address_is_the_wi_fi_s(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.3"}

    def addresses():
        ipv4 = socket.AF_INET
        return {n: [SimpleNamespace(family=ipv4, address=a)] for n, a in interfaces.items()}

    def statuses():
        return {name: SimpleNamespace(isup=True) for name in interfaces}

    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(psutil, "net_if_stats", statuses)
    assert home_address() is None
    interfaces |= {"eth0": "192.168.0.4", "wlp2s0": "10.0.0.7"}
    assert home_address() == "10.0.0.7"
