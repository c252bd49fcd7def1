"""Past games, importing a record, statistics and the private link."""

from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_fits
from tools.harness.driver import action, play_deal, start_game
from tysiac import loads

pytestmark = pytest.mark.usefixtures("kernels")

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.mark.both_hosts
def test_a_pasted_record_is_corrected_reviewed_exported_and_deleted(visit):
    page = visit("/history?tab=import", PHONE)
    action(page, "example").click()
    text = page.locator("textarea")
    record = text.input_value().replace("Ola", "<i>Ola</i>")
    text.fill(record.replace("AC KC 9C", "AC QS 9C"))
    action(page, "import").click()
    expect(page.locator(".import-fault")).to_contain_text("13")
    expect(page.locator(".import-fault")).to_contain_text("clubs")
    assert_accessible(page)
    text.fill(record)
    action(page, "import").click()
    expect(page.locator(".standing li.mine")).to_contain_text("<i>Ola</i>")
    page.get_by_label("Zosia").check()
    expect(page.locator(".standing li.mine")).to_contain_text("Zosia")
    expect(page.locator(".grade-counts")).to_be_visible()

    action(page, "back").click()
    expect(page.locator(".games li")).to_have_count(1)
    assert_fits(page)
    assert_accessible(page)
    with page.expect_download() as saving:
        action(page, "export").click()
    assert loads(saving.value.path().read_bytes()) == loads(record)
    action(page, "delete").click()
    action(page, "yes").click()
    expect(page.locator(".history-empty")).to_be_visible()
    page.reload()
    expect(page.locator(".history-empty")).to_be_visible()


@pytest.mark.parametrize("name", ["polish-two-players.txt", "russian-four-players.txt"])
def test_an_uploaded_record_is_stepped_through(visit, name):
    page = visit("/review", PHONE, language="ru")
    too_large = {"name": name, "mimeType": "text/plain", "buffer": b"#" * 1_000_001}
    page.locator("[type=file]").set_input_files(too_large)
    expect(page.locator(".import-fault")).to_contain_text("1 МБ")
    record = (SAMPLES / name).read_text(encoding="utf-8")
    page.locator("[type=file]").set_input_files(too_large | {"buffer": record.encode("utf-16")})
    page.locator("[data-deal='1']").click()
    expect(page.locator(".deal-review[data-graded]")).to_be_visible()
    moves = len(loads(record).deals[0].history)
    expect(page.locator(".move")).to_have_count(moves)
    for made in range(moves):
        page.keyboard.press("ArrowRight")
        if made % 6 == 3:
            assert_fits(page)
    expect(page.locator(".move").last).to_have_attribute("aria-current", "step")


@pytest.mark.needs_server
def test_statistics_wait_for_enough_and_a_link_brings_them_along(visit):
    page = visit(size=DESKTOP)
    # A deal is graded as it ends, which would leave none for the phone.
    page.route("**/api/GetGrades", lambda route: route.abort())
    start_game(page)
    # The rating has no use for a deal with a hint, so it waits to be reviewed.
    action(page, "hint").click()
    expect(page.locator(".note .starred").first).to_be_attached()
    play_deal(page)
    page.goto("/history")
    action(page, "history-link").click()
    link = page.locator(".history-link input").input_value()

    phone = visit(link, PHONE, language="pl")
    action(phone, "adopt").click()
    expect(phone.locator(".games li[data-state=unfinished]")).to_have_count(1)
    phone.get_by_role("link", name="Statystyki").click()
    action(phone, "grade").click()
    expect(phone.locator(".ungraded")).to_have_count(0)
    expect(phone.locator("[data-trend=few]")).not_to_contain_text(": 0.")
    expect(phone.locator("[data-tile=loss] dd")).to_have_text("–")
    assert_fits(phone)
    assert_accessible(phone)


@pytest.mark.needs_server
def test_the_link_warns_until_the_network_is_opened_and_can_be_replaced(visit):
    page = visit("/history", PHONE, language="ru")
    action(page, "history-link").click()
    field = page.locator(".history-link input")
    expect(page.locator("[data-reach=local]")).to_contain_text("только на этом компьютере")
    expect(page.locator(".history-link img")).to_have_count(0)
    assert_accessible(page)
    action(page, "open-network").click()
    action(page, "yes").click()
    expect(page.locator(".history-link img")).to_be_visible()
    old = field.input_value()
    assert old.startswith("http://127.0.0.2:")
    action(page, "copy").click()
    expect(page.locator(".friends-link [role=status]")).not_to_be_empty()

    action(page, "new-link").click()
    action(page, "yes").click()
    expect(field).not_to_have_value(old)
    assert_fits(page)
    assert_accessible(page)


def test_the_longest_tabs_stand_apart_on_the_narrowest_phone(visit):
    page = visit("/history", (320, 568), language="uk")
    expect(page.locator(".history-tabs a")).to_have_count(3)
    words = page.locator(".history-tabs a").evaluate_all(
        """tabs => tabs.map(tab => {
            const range = new Range();
            range.selectNodeContents(tab);
            return range.getBoundingClientRect().toJSON();
        })"""
    )
    assert min(right["left"] - left["right"] for left, right in pairwise(words)) >= 8
    assert_fits(page)
