"""`tysiac serve --site`: what it serves, what it does not, and turning it on and off."""

import gzip
import shutil
import threading

import pytest

from tests.server.sites import ENGINE, build_of, build_page_site
from tysiac.cli.main import main
from tysiac.server import content
from tysiac.server.guard import COOKIE

LINKS = {
    "/table/abc": "/?at=/table/abc",
    "/join/a-b_": "/?at=/join/a-b_",
    "/seat/abc": "/?at=/seat/abc",
    "/history/abc": "/?at=/history/abc",
    "/review/abc?deal=2": "/?at=/review/abc&deal=2",
    "/daily": "/?at=/daily",
    "/challenge/a.b": "/?at=/challenge/a.b",
    "/rules?set=U%20%26%20nas&target=500": "/?at=/rules&set=U%20%26%20nas&target=500",
    "/pad).?utm_source=x": "/?at=/pad).&utm_source=x",
    "/puzzles%C2%BB": "/?at=/puzzles%C2%BB",
}


@pytest.fixture
def me(serve, browser, page_site):
    return browser(serve(site=page_site))


@pytest.fixture
def own_site(page_site, tmp_path):
    return shutil.copytree(page_site, tmp_path / "site")


def test_the_page_and_its_worker_say_that_a_server_is_here(me, page_site):
    for path, name in (("", "index.html"), ("index.html",) * 2, ("service-worker.js",) * 2):
        answer, built = me.get(f"/{path}"), (page_site / name).read_text(encoding="utf-8")
        assert "<html data-server " in answer.text
        assert answer.text.replace("data-server ", "") == built
        assert "no-cache" in answer.headers["cache-control"]
    assert me.get("/manifest.webmanifest").json()["start_url"] == "./"
    assert me.get("/health").json()["status"] == "ok"


def test_every_file_of_the_site_arrives_as_it_was_built(me, page_site):
    for path in page_site.glob("*/**/*.*"):
        if path.name != "index.html":
            answer = me.get(f"/{path.relative_to(page_site).as_posix()}")
            assert answer.content == path.read_bytes(), path
            assert "set-cookie" not in answer.headers
    assert "set-cookie" not in me.get("/service-worker.js").headers


def test_a_build_s_files_are_typed_compressed_and_kept_for_good(me, page_site):
    kinds = ("application/wasm", "application/zip", "application/octet-stream")
    for name, kind in zip(ENGINE, kinds, strict=True):
        headers = me.get(f"/{build_of(page_site)}/engine/{name}").headers
        assert headers["content-type"] == kind
        assert "immutable" in headers["cache-control"]
    path = f"/{build_of(page_site)}/engine/pyodide.asm.wasm"
    assert me.get(path).headers["content-encoding"] == "gzip"
    for encoding in ("gzip", ""):
        asked = {"accept-encoding": encoding}
        head, whole = me.http.head(path, headers=asked), me.http.get(path, headers=asked)
        assert whole.text == ENGINE["pyodide.asm.wasm"]
        assert int(head.headers["content-length"]) == whole.num_bytes_downloaded
    assert me.http.get(path, headers={"if-none-match": head.headers["etag"]}).status_code == 304


def test_play_goes_on_while_a_large_file_is_compressed(me, browser, page_site, monkeypatch):
    begun, played, compress = threading.Event(), threading.Event(), gzip.compress

    def slowly(*given, **options):
        begun.set()
        played.wait(60)
        return compress(*given, **options)

    monkeypatch.setattr(content.gzip, "compress", slowly)
    engine = f"/{build_of(page_site)}/engine/pyodide.asm.wasm"
    download = threading.Thread(target=browser(me.server).get, args=(engine,))
    download.start()
    try:
        assert begun.wait(60)
        me.play().move()
    finally:
        played.set()
        download.join()


def test_only_the_site_may_run_webassembly(me, serve, browser, page_site):
    worker = me.get(f"/{build_of(page_site)}/static/device/worker/main.js")
    policy = worker.headers["content-security-policy"]
    assert "script-src 'self' 'wasm-unsafe-eval'" in policy
    assert policy.count("unsafe") == 1
    me.server.stop()
    assert "unsafe" not in browser(serve()).get("/").headers["content-security-policy"]


def test_kept_links_lead_to_their_screens_and_back_when_the_site_is_gone(me, serve, browser):
    for path, address in LINKS.items():
        answer = me.get(path)
        assert (answer.status_code, answer.headers["location"]) == (302, address)
    assert me.http.get("/nowhere", headers={"accept": "text/html"}).is_redirect
    me.server.stop()
    me = browser(serve())
    for path, address in LINKS.items():
        assert me.get(address).headers["location"] == path
    assert me.get("/?fbclid=1&at=%2Fjoin%2Fabc&x=1").headers["location"] == "/join/abc?fbclid=1&x=1"
    for elsewhere in (
        "//elsewhere.test",
        "/%2Felsewhere.test",
        "/\\elsewhere.test",
        "http://a.test",
    ):
        assert me.get(f"/?at={elsewhere}").status_code == 200


def test_nothing_but_the_site_s_own_files_is_served(serve, browser, own_site):
    build = build_of(own_site)
    for folder in (own_site, own_site / build, own_site.parent):
        (folder / "secret.json").write_text("{}")
    me = browser(serve(site=own_site))
    for path in (
        *("secret.json", f"{build}/secret.json", f"{build}/%2e%2e/%2e%2e/secret.json"),
        *(
            "%2e%2e/secret.json",
            f"{build}/static",
            f"{build}/",
            f"{build}/%00",
            "build-0/home.json",
        ),
    ):
        assert me.get(f"/{path}").status_code == 404, path


def test_a_new_build_is_served_once_it_is_whole(serve, browser, own_site, tmp_path, caplog):
    me, old = browser(serve(site=own_site)), build_of(own_site)
    new = build_of(build_page_site(tmp_path / "new", {"engine/python.zip": "newer"}))
    shutil.rmtree(own_site)
    assert old in me.get("/").text
    shutil.copytree(tmp_path / "new", own_site)
    (own_site / new / "engine/python.zip").write_text("new")
    for path in ("/", "/service-worker.js"):
        assert old in me.get(path).text
    assert len(caplog.records) == 2
    assert "python.zip is not as it was built" in caplog.text

    (own_site / new / "engine/python.zip").write_text("newer")
    for path in ("/service-worker.js", "/"):
        assert new in me.get(path).text
    assert [me.get(f"/{each}/engine/python.zip").text for each in (old, new)] == ["zip", "newer"]


def test_a_page_left_open_plays_on_when_the_site_is_turned_on(serve, browser, page_site):
    me = browser(before := serve())
    seat = me.play()
    seat.play_until(lambda game: game["phase"] == "play")
    files = {path: me.get(path).text for path in ("/static/pad/pad.js", "/messages/pl.json")}
    before.stop()
    back = browser(serve(site=page_site), cookie=f"{COOKIE}={me.token}")
    assert me.sit(seat.id, back.server).game == seat.game
    assert {path: back.get(path).text for path in files} == files


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (shutil.rmtree, "is not a built site"),
        (lambda site: (site / "index.html").write_text("<html >"), "is not a built site"),
        (lambda site: next(site.rglob("python.zip")).unlink(), "python.zip cannot be read"),
        (
            lambda site: (shutil.rmtree(site), build_page_site(site, {"static/core/api.js": ""})),
            "another release",
        ),
    ],
)
def test_a_folder_that_is_not_this_release_s_site_gets_one_line(own_site, capsys, spoil, cause):
    spoil(own_site)
    data = own_site.with_name("data")
    assert main(["serve", "--no-browser", "--data", str(data), "--site", str(own_site)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not data.exists()
