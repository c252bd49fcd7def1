"""Saving a player's games in one browser, and loading them in another."""

import pytest
from playwright.sync_api import expect

from tests.app.test_saves import RELEASED, changed
from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tests.browser.driver import action

PICKER = "[data-field=saved-games]"


@pytest.mark.both_hosts
def test_games_travel_in_a_file_and_a_damaged_one_is_refused(visit, tmp_path):
    page = visit("/history", PHONE, language="uk")
    page.set_input_files(PICKER, RELEASED)
    expect(page.locator(".saves-outcome")).to_contain_text("Партій: 2, записів рахунку: 1")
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
    copy.write_bytes(data)
    other.set_input_files(PICKER, copy)
    expect(other.locator(".games > li")).to_have_count(2)


@pytest.mark.both_hosts
def test_statistics_name_the_theme_and_the_level_of_the_games_loaded(visit):
    slips = [[ply, "cards", 10.0 * ply, "guard_ten"] for ply in (13, 16, 19)]
    sound = [[ply, "cards", 0.0, None] for ply in range(30, 230)]
    data = changed(RELEASED.read_bytes(), losses=[[2, slips + sound]])
    page = visit("/history", PHONE)
    page.set_input_files(
        PICKER, {"name": "games.tysiac", "mimeType": "application/gzip", "buffer": data}
    )
    expect(page.locator(".games > li")).to_have_count(2)
    page.get_by_role("link", name="Statistics").click()
    expect(page.locator("[data-theme=guard_ten]")).to_contain_text("3 slips cost you 480 points")
    expect(page.locator(".placement")).to_have_attribute("data-level", "casual")
    assert_fits(page)
    assert_accessible(page)
    assert action(page, "practise").get_attribute("href").endswith("theme=guard_ten")
    page.locator(".costliest li a").first.click()
    expect(page.locator(".move").nth(19)).to_have_attribute("aria-current", "step")
