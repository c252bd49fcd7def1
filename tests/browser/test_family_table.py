"""The family's daily table, as two people meet it."""

import pytest
from playwright.sync_api import expect

from tests.app.practice.family import day_code
from tests.app.practice.test_family import SAMPLE
from tests.app.practice.test_released import SAVED
from tests.browser.checks import assert_accessible, assert_fits
from tools.harness.driver import action, call

SMALLEST = (320, 568)
FIVE = "2026-12-31.polish"
"""The saved file has all five of its deals."""
NAMES = ["Aleksandra Wiśniewska-Ko", "W" * 24, "Ola", "Ola", "Дедушка", "<i>Jan</i>"]


@pytest.mark.both_hosts
def test_a_shared_day_opens_hidden_and_its_sender_is_removed(visit, on_site):
    link = f"/daily/{SAMPLE}).&utm_source=chat"
    page = visit(f"/?at={link}" if on_site else link, SMALLEST)
    expect(page.locator(".practice > h2")).to_have_text("June 1, 2026")
    theirs = page.locator(".family-day tbody", has_text="Babcia Żenia")
    expect(theirs.get_by_role("cell", name="hidden")).to_have_count(6)
    assert SAMPLE not in page.url
    assert_fits(page)
    assert_accessible(page)
    page.get_by_text("Remove someone").click()
    action(page, "remove").click()
    expect(page.locator("dialog")).to_contain_text("Babcia Żenia")
    action(page, "yes").click()
    expect(page.get_by_text("Playing as a family?")).to_be_visible()
    page.get_by_text("Paste it here").click()
    page.get_by_label("Link").fill(f"Tysiąc 🟩🟥 https://cards.example/daily/{SAMPLE[:-9]}")
    page.get_by_role("button", name="Open the link").click()
    expect(page.locator(".challenge-paste [role=alert]")).to_contain_text("damaged or cut short")
    page.get_by_label("Link").fill(f"Tysiąc 🟩🟥 https://cards.example/daily/{SAMPLE}")
    page.get_by_role("button", name="Open the link").click()
    expect(theirs).to_be_visible()


def test_a_large_family_fits_and_the_name_is_asked_once(visit):
    page = visit("/history", SMALLEST)
    page.set_input_files("[data-field=saved-games]", SAVED)
    expect(page.locator(".saves-outcome")).to_contain_text("Завантажено")  # The file's language.
    call(page, "ChangeSettings", changes={"language": "en"})
    for number, name in enumerate(NAMES):
        nets = [-300 + 100 * number] * (2 if name == "Дедушка" else 5)
        code = day_code(nets, five=FIVE, sender="abcdef"[number] * 8, name=name)
        call(page, "OpenChallenge", code=code)
    page.goto(f"/daily/{code}")
    expect(page.locator(".five-table thead")).to_contain_text("<i>Jan</i>")
    expect(page.locator(".family-day tbody").first).to_contain_text("<i>Jan</i>+200+200")
    expect(page.locator(".family .family-leader")).to_have_text("<i>Jan</i> leads the week")
    expect(page.locator(".family-week tbody tr")).to_have_count(7)
    page.get_by_text("Remove someone").click()
    assert_fits(page)
    assert_accessible(page)
    action(page, "previous-week").click()
    expect(page.get_by_text("No leader yet")).to_be_visible()

    action(page, "share").click()
    page.get_by_label("Your name").fill("Ewa")
    page.get_by_role("button", name="Go on").click()
    expect(page.locator(".share-name")).to_contain_text("Ewa")
    action(page, "close").click()
    action(page, "share").click()
    friend = visit(page.locator("dialog textarea").input_value().splitlines()[-1], SMALLEST)
    expect(friend.locator(".five-target")).to_contain_text("Ewa")
