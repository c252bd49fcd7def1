"""Saving a player's games in one browser, and loading them in another."""

import gzip
import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.app.saves.test_merging import file_of, game_of
from tests.app.saves.test_saves import RELEASED, changed
from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tools.harness.driver import action, call
from tysiac.formats import saved_file
from tysiac.server.settings import Limits, Rate

PICKER = "[data-field=saved-games]"


@pytest.mark.both_hosts
def test_games_travel_in_a_file_and_a_damaged_one_is_refused(visit, tmp_path):
    page = visit("/history", PHONE, language="uk")
    page.set_input_files(PICKER, RELEASED)
    expect(page.locator(".saves-outcome")).to_contain_text("Партій: 2")
    expect(page.locator(".saves-outcome")).to_contain_text("Записів очок: 1")
    expect(page.locator(".games > li")).to_have_count(2)
    assert_accessible(page)
    assert_fits(page)
    with page.expect_download() as saving:
        action(page, "save-games").click()
    data = saving.value.path().read_bytes()

    other, copy = visit("/history"), tmp_path / "copy.tysiac"
    copy.write_bytes(data[:-9])
    other.set_input_files(PICKER, copy)
    expect(other.locator(".saves-outcome")).to_contain_text("damaged or incomplete")
    copy.write_bytes(gzip.decompress(data).decode().replace("\n", "\r\n").encode("utf-16"))
    other.set_input_files(PICKER, copy)
    expect(other.locator(".games > li")).to_have_count(2)


@pytest.mark.both_hosts
def test_statistics_name_the_theme_of_the_games_loaded_and_rate_no_deal_with_help(visit):
    slips = [[ply, "cards", 10.0 * ply, "guard_ten"] for ply in (13, 16, 19)]
    sound = [[ply, "cards", 0.0, None] for ply in range(30, 230)]
    data = changed(RELEASED.read_bytes(), losses=[[2, slips + sound]])
    page = visit("/history", PHONE)
    upload(page, data)
    expect(page.locator(".games > li")).to_have_count(2)
    page.get_by_role("link", name="Statistics").click()
    expect(page.locator("[data-theme=guard_ten]")).to_contain_text("3 slips cost you 480 points")
    expect(page.locator(".rating-needs")).to_contain_text("3 more deals")
    assert_fits(page)
    assert_accessible(page)
    assert action(page, "practise").get_attribute("href").endswith("theme=guard_ten")
    page.locator(".costliest li a").first.click()
    expect(page.locator(".move").nth(19)).to_have_attribute("aria-current", "step")


def upload(page, data):
    page.set_input_files(
        PICKER, {"name": "games.tysiac", "mimeType": "application/gzip", "buffer": data}
    )


@pytest.mark.both_hosts
def test_a_load_shows_its_progress_and_is_finished_after_a_reload_with_nothing_doubled(visit):
    games = [game_of(seed, 8, created=seed) for seed in range(20)]
    data = file_of(*(replace(game, record=game.record + "#" * 60_000) for game in games))
    page = visit("/history", PHONE)
    page.locator(PICKER).wait_for(state="attached")
    page.evaluate("""() => new MutationObserver((_, observer) => {
        const bar = document.querySelector(".saves-outcome progress");
        if (!(bar?.value === bar?.max - 2)) return;
        observer.disconnect();
        sessionStorage.said = bar.parentElement.textContent;
        location.reload();
    }).observe(document.body, { attributes: true, subtree: true })""")
    with page.expect_event("load", timeout=120_000):
        upload(page, data)
    assert page.evaluate("sessionStorage.said") == "Loading…"
    upload(page, data)
    expect(page.locator(".saves-outcome")).to_contain_text("already here", timeout=120_000)
    expect(page.locator(".games > li")).to_have_count(20)


@pytest.mark.needs_server
def test_a_file_over_a_proxy_s_limit_loads_in_parts_and_a_bad_last_line_stops_all(visit):
    noise = random.Random(1)
    games = [game_of(seed, created=seed) for seed in range(20)]
    padded = [
        replace(game, record=f"{game.record}# {noise.randbytes(200_000).hex()}\n") for game in games
    ]
    data, page, sizes = file_of(*padded), visit("/history"), []

    def proxy(route):
        sizes.append(len(route.request.post_data_buffer))
        route.continue_()

    page.route("**/api/*Games", proxy)
    upload(page, file_of(*padded, replace(games[0], seat=9)))
    expect(page.locator(".saves-outcome")).to_contain_text("Nothing has been changed")
    assert call(page, "GetHistory")["games"] == []
    upload(page, data)
    expect(page.locator(".games > li")).to_have_count(20)
    assert 0 < max(sizes) < 3 * 2**20 < len(data)


@pytest.mark.needs_server
def test_the_page_refuses_unsent_what_is_past_the_app_s_own_limits(visit):
    page, sent = visit("/history"), []
    page.route("**/api/*Games", lambda route: sent.append(route.request) or route.continue_())
    limits = f"{saved_file.MOST_MEGABYTES} MB unpacked, or {saved_file.MOST_LINES} games"
    for lines in [b" " * saved_file.MOST_BYTES], [b"{}\n"] * (saved_file.MOST_LINES + 1):
        page.reload()
        upload(page, saved_file.pack(lines))
        expect(page.locator(".saves-outcome")).to_contain_text(limits)
    assert sent == []


@pytest.mark.needs_server
def test_a_load_that_meets_the_server_s_rate_says_that_it_stopped(serve, visit):
    serve(limits=Limits(new_tables=Rate(1, 1e-9)))
    games = [game_of(seed, created=seed) for seed in range(2)]
    a_part_each = [replace(game, record=game.record + "#" * 270_000) for game in games]
    upload(page := visit("/history"), file_of(*a_part_each))
    expect(page.locator(".saves-outcome")).to_contain_text("stopped before the end")
    expect(page.locator(".saves-outcome")).to_contain_text("Too much at once")
    expect(page.locator(".games > li")).to_have_count(1)
