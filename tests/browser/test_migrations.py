"""The browser stores of earlier releases, opened by this build. Never edit the released samples."""

import json
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.test_samples import VERSIONS, assert_holds, stated
from tests.browser.sites import arranged
from tools.harness import chromium
from tools.harness.driver import call, hand, play_deal, play_move, snapshot, wait_for_turn
from tools.harness.holdings import position
from tools.harness.saved_rows import save_rows, saved_rows
from tools.harness.static_host import StaticHost

RELEASED = Path(__file__).parents[1] / "device" / "released"
FIVE, FIVE_TABLE, REPLAY_TABLE = "2026-12-30.standard", "rup6jlmyrdu4ksd2", "5dmxeoxvui5tsigl"
# With no engine, which these tests need not wait for. It gives the name of the error, if any.
OPEN = """async () => {
    const {Database} = await import("/static/device/worker/database.js");
    return new Database(() => {}).isEmpty().then(() => null, error => error.name);
}"""
VERSION = "async () => (await indexedDB.databases())[0].version"


def released(name):
    return json.loads((RELEASED / f"{name}.json").read_bytes())


def rows_of(entries):
    return {tuple(key): {**value, "row": json.loads(value["row"])} for key, value in entries}


@pytest.fixture
def holding(browser, build_folder, tmp_path):
    """Makes a page of a browser whose store has these rows, and has not been opened since."""
    errors = []  # Over plain HTTP there is no service worker, which this copy lacks.
    with (
        StaticHost(arranged(build_folder, tmp_path / "site")) as host,
        chromium.new_context(
            browser, (360, 640), base_url=f"http://{chromium.HOME_HOST}:{host.port}"
        ) as context,
    ):

        def page_with(entries, version=None):
            page = context.new_page()
            chromium.watch_errors(page, errors)
            page.goto("/home.json")
            save_rows(page, json.dumps(entries), version)
            return page

        yield page_with
    assert errors == []


def test_only_fives_and_replayed_deals_are_rewritten(holding):
    entries = released("1") + released("1.1.0") + released("1.1.0-replay")
    page, expected = holding(entries), rows_of(entries)
    expected["tables", REPLAY_TABLE]["row"]["kind"] = "replay"
    expected["tables", FIVE_TABLE]["row"]["setup"] = {"five": FIVE, "deal": 1}
    del expected["reviews", f"{FIVE_TABLE}:five"]
    assert page.evaluate(OPEN) is None
    assert rows_of(saved_rows(page)) == expected


def test_a_migration_that_is_cut_short_changes_nothing_and_is_made_again(holding):
    page = holding(released("1.1.0") + released("1.1.0-replay"))
    before = saved_rows(page)
    # The note is deleted last, when both tables have been rewritten.
    page.evaluate(
        "() => { IDBObjectStore.prototype.delete = function () { this.transaction.abort() } }"
    )
    assert page.evaluate(OPEN) == "AbortError"
    assert (page.evaluate(VERSION), saved_rows(page)) == (1, before)
    page.reload()
    assert page.evaluate(OPEN) is None
    assert rows_of(saved_rows(page))["tables", FIVE_TABLE]["row"]["setup"]["five"] == FIVE


def test_a_damaged_row_is_left_as_it_is_and_the_others_are_migrated(holding):
    damaged = [["tables", "0"], {"row": '{"id": "0", "ki'}]
    page = holding([damaged, *released("1.1.0-replay")])
    assert page.evaluate(OPEN) is None
    first, *others = saved_rows(page, "tables")
    assert first == damaged
    assert rows_of(others)["tables", REPLAY_TABLE]["row"]["kind"] == "replay"


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_build_is_kept_from_rows_that_it_would_call_damaged(holding, version):
    page = holding(released("1.1.0"))
    assert page.evaluate(OPEN) is None
    as_released = """version => new Promise(done => {
        const request = indexedDB.open("tysiac", version);
        request.onsuccess = request.onerror = () => done(request.error?.name);
    })"""
    assert page.evaluate(as_released, version) == "VersionError"


def test_a_five_in_mid_deal_is_finished_and_lands_in_its_five(holding):
    page = holding(released("1.1.0"))
    page.goto(f"/?at=/table/{FIVE_TABLE}")
    wait_for_turn(page)
    assert call(page, "PlayFive", five=FIVE, deal=1, today="2026-12-31") == {"id": FIVE_TABLE}
    moves = [move for _, move in snapshot(page)["game"]["history"]]
    assert moves[:3] == ["bid 100", "pass", "bid 110"]
    play_deal(page)
    assert call(page, "CompareFive", five=FIVE, deal=1)["rows"][0]["master"]


def test_a_replayed_deal_goes_on_and_stays_out_of_the_history(holding):
    page = holding(released("1.1.0-replay"))
    page.goto(f"/?at=/table/{REPLAY_TABLE}")
    assert wait_for_turn(page) == "give"
    assert set(hand(page)) == {"AH", "10H", "QH", "JH", "AD", "KD", "QD", "10C", "9C", "QS"}
    play_deal(page)
    assert "replay" in snapshot(page)["table"]["addons"]
    assert call(page, "GetHistory")["games"] == []


@pytest.mark.parametrize("version", VERSIONS)
def test_a_later_release_s_store_opens_whole_and_so_does_its_link_to_a_set_of_rules(
    holding, version
):
    held = stated(version)
    page = holding(released(version), held["store_version"])
    page.goto("/?at=/rules")
    assert_holds(partial(call, page), held)
    for table, where in held["in_play"].items():
        assert position(partial(call, page), table) == where
    page.goto(f"/?at=/table/{next(iter(held['in_play']))}")
    play_move(page)

    page.goto(f"/?{held['links']['rules']}")
    # The page knows them for her own set, so every option was read as it was written.
    known = "Ці правила у вас уже є під назвою «У бабусі»."
    expect(page.get_by_text(known)).to_be_visible()
