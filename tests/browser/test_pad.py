"""The score pad, kept on a phone."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tests.browser.driver import action

NAMES = ("Ola", "<i>Jan</i>", "Zosia")


def start_pad(page, names=NAMES, preset=None):
    action(page, "new-pad").click()
    page.locator(f"[data-field=seats] input[value='{len(names)}']").check()
    for field, name in zip(page.locator(".pad-name input").all(), names, strict=True):
        field.fill(name)
    if preset:
        page.locator(".pad-rules summary").click()
        page.locator(f".presets input[value={preset}]").check()
    save(page)
    action(page, "add-row").wait_for()


def cards(page, seat):
    return page.locator(f".pad-seat[data-seat='{seat}'] input[type=text]")


def marriage(page, seat, suit):
    return page.locator(f".pad-seat[data-seat='{seat}'] input[value={suit}]")


def fill_row(page, bidder, contract, points):
    action(page, "add-row").click()
    page.locator(f"[data-field=bidder] input[value='{bidder}']").check()
    page.locator("[data-field=contract] input").fill(str(contract))
    for seat, taken in points.items():
        cards(page, seat).fill(str(taken))


def save(page):
    action(page, "save").click()
    expect(page.locator("dialog")).to_have_count(0)


def expect_totals(page, *totals):
    last = page.locator(".score-sheet tbody").last.locator(".score-total")
    expect(last).to_have_text([str(total).replace("-", "−") for total in totals])


def save_anyway(page):
    """Press until the warning has been up for long enough to have been read."""
    page.wait_for_function(
        """() => {
            document.querySelector("[data-action=save]")?.click();
            return !document.querySelector("dialog");
        }""",
        polling=200,
    )


def test_a_game_is_written_down_corrected_and_found_again(visit):
    page = visit("/pad", size=PHONE, touch=True)
    start_pad(page, preset="russian")
    fill_row(page, 1, 125, {0: 33, 2: 17})
    expect(cards(page, 1)).to_have_value("70")
    marriage(page, 0, "C").check()
    marriage(page, 1, "C").check()
    expect(marriage(page, 0, "C")).not_to_be_checked()
    action(page, "save").dblclick()
    expect_totals(page, 35, 125, 15)

    expect(action(page, "add-row")).to_be_focused()

    fill_row(page, 2, 100, {})
    page.get_by_label("Conceded").check()
    save(page)
    expect_totals(page, 95, 185, -85)

    page.get_by_role("button", name="Deal 1").click()
    marriage(page, 1, "C").uncheck()
    save(page)
    expect_totals(page, 95, -65, -85)

    page.get_by_role("button", name="Deal 2").click()
    action(page, "remove").click()
    action(page, "yes").click()
    expect_totals(page, 35, -125, 15)

    page.goto("/pad")
    page.get_by_role("link", name="<i>Jan</i> −125").click()
    expect_totals(page, 35, -125, 15)
    action(page, "delete-pad").click()
    action(page, "yes").click()
    expect(action(page, "new-pad")).to_be_visible()
    expect(page.locator(".pad-shelf")).to_have_count(0)


def test_impossible_totals_are_pointed_out_and_may_be_kept(visit):
    page = visit("/pad", size=PHONE)
    start_pad(page)
    fill_row(page, 0, 100, {0: 100, 1: 15, 2: 10})
    action(page, "save").click()
    expect(page.locator("dialog .pad-doubts")).to_contain_text("add up to 125")
    expect(action(page, "save")).to_have_text("Save anyway")
    save_anyway(page)
    expect_totals(page, 100, 20, 10)
    expect(page.locator(".pad-doubts")).to_contain_text("Deal 1. The cards add up to 125")


def test_a_row_typed_while_the_server_is_down_is_not_lost(server, visit):
    page = visit("/pad", size=PHONE)
    start_pad(page)
    fill_row(page, 0, 100, {0: 100, 1: 15})
    server.stop()
    action(page, "save").click()
    expect(page.locator(".pad-trouble")).not_to_be_empty()
    server.start()
    save(page)
    expect_totals(page, 100, 20, 10)


def test_every_screen_fits_a_phone_and_is_accessible(visit):
    def check():
        assert_fits(page)
        assert_accessible(page)

    page = visit("/pad", size=PHONE, language="uk")
    start_pad(page, ("Babcia Helena", "Przemysław", "Олександра", "Jan"), "russian")
    fill_row(page, 1, 100, {1: 119, 2: 0, 0: 21})
    action(page, "save").click()
    expect(page.locator("dialog .pad-doubts")).to_be_visible()
    check()
    save_anyway(page)
    check()
    action(page, "setup").click()
    check()
    page.goto("/pad")
    page.locator(".pad-shelf").wait_for()
    check()
