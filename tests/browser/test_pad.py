"""The score pad, kept on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tools.harness.driver import action, call
from tysiac import Rules

NAMES = ("Ola", "<i>Jan</i>", "Zosia")


def fill_setup(page, names=NAMES, preset=None, totals=()):
    action(page, "new-pad").click()
    page.locator(f"[data-field=seats] input[value='{len(names)}']").check()
    for field, name in zip(page.locator(".pad-name input").all(), names, strict=True):
        field.fill(name)
    if preset:
        page.locator(".pad-rules summary").click()
        page.locator(f".presets input[value={preset}]").check()
    if totals:
        page.locator(".pad-start summary").click()
        for field, total in zip(page.locator(".pad-total input").all(), totals, strict=True):
            field.fill(str(total))


def start_pad(page, *setup, **options):
    fill_setup(page, *setup, **options)
    save(page)
    action(page, "add-row").wait_for()


def cards(page, seat):
    return page.locator(f".pad-seat[data-seat='{seat}'] input[type=text]")


def marriage(page, seat, suit):
    return page.locator(f".pad-seat[data-seat='{seat}'] input[value={suit}]")


def expect_cards(page, *points):
    for seat, taken in enumerate(points):
        expect(cards(page, seat)).to_have_value(str(taken))


def choose_dealer(page, seat):
    page.locator(f"[data-field=dealer] input[value='{seat}']").check()


def fill_row(page, bidder, contract, points, opener="add-row"):
    action(page, opener).click()
    # A form that gives way to another stays in the page for a moment after it closes.
    expect(page.locator("dialog")).to_have_count(1)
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
            document.querySelector("dialog[open] [data-action=save]")?.click();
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
    page.get_by_label("The bidder conceded").check()
    save(page)
    expect_totals(page, 95, 185, -85)

    page.get_by_role("button", name="Deal 1").click()
    marriage(page, 1, "C").uncheck()
    action(page, "save").click()
    expect(page.locator("dialog .pad-warnings")).to_contain_text("over 120 needs a marriage")
    save_anyway(page)
    expect(page.locator(".pad-warnings")).to_have_count(0)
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
    expect(page.locator(".pad-list")).to_have_count(0)


@pytest.mark.both_hosts
def test_impossible_totals_are_pointed_out_and_may_be_kept(visit):
    page = visit("/pad", size=PHONE)
    start_pad(page)
    fill_row(page, 0, 100, {0: 100, 1: 15, 2: 10})
    action(page, "save").click()
    expect(page.locator("dialog .pad-warnings")).to_contain_text("add up to 125")
    expect(action(page, "save")).to_have_text("Save anyway")
    save_anyway(page)
    expect_totals(page, 100, 20, 10)
    expect(page.locator(".pad-warnings")).to_contain_text("Deal 1. The cards add up to 125")


@pytest.mark.needs_server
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


def test_the_rest_of_the_pack_is_filled_in_for_new_and_corrected_deals(visit):
    page = visit("/pad", size=PHONE)
    start_pad(page)
    fill_row(page, 0, 100, {0: 40, 1: 95})
    expect(page.locator(".pad-sum")).to_contain_text("135 already")
    page.locator("[data-field=bidder] input[value='1']").check()
    cards(page, 0).fill("15")
    expect_cards(page, 15, 95, 10)
    save(page)

    page.get_by_role("button", name="Deal 1").click()
    expect_cards(page, 15, 95, 10)
    cards(page, 1).fill("100")
    expect_cards(page, 15, 100, 5)
    cards(page, 2).fill("10")
    expect_cards(page, 10, 100, 10)
    save(page)
    expect_totals(page, 10, 100, 10)


def test_an_evening_is_taken_up_mended_won_and_begun_again(visit):
    page = visit("/pad", size=PHONE)
    fill_setup(page, ("Ola", "Jan", "ola"), "russian", totals=(880, 50, 300))
    action(page, "sign").nth(1).click()
    page.locator(".pad-start-seat").last.get_by_label("Bolts").select_option("1")
    action(page, "save").click()
    expect(page.locator(".pad-warnings")).to_contain_text("More than one player is called ola")
    page.locator(".pad-name input").last.fill("Ewa")
    save(page)
    expect_totals(page, 880, -50, 300)

    fill_row(page, 1, 100, {0: 20, 1: 100})
    save(page)
    expect(page.locator("[data-count=bolts] dd")).to_have_text("Ewa: 2 of 3")
    expect(page.locator("[data-count=attempts] dd")).to_have_text("Ola: 1 of 3")
    expect(page.locator("[data-cause=frozen]")).to_contain_text("20 not counted")
    expect(page.locator(".score-sheet .loss")).to_have_count(0)
    expect(page.locator(".pad-next")).to_contain_text("Next to deal: Jan")

    page.get_by_role("button", name="Deal 1").click()
    fill_row(page, 2, 100, {0: 10, 1: 10}, opener="insert-row")
    save(page)
    expect(page.locator(".score-total")).to_have_text(
        ["880", "−50", "300", "880", "−40", "400", "880", "60", "400"]
    )
    expect(page.locator(".pad-next")).to_contain_text("Next to deal: Ewa")

    action(page, "dealer").click()
    choose_dealer(page, 0)
    save(page)
    page.reload()
    expect(page.locator(".pad-next")).to_contain_text("Next to deal: Ola")
    fill_row(page, 0, 120, {0: 120, 1: 0})
    save(page)
    expect(page.locator(".pad-winner")).to_have_text("Ola wins!")

    action(page, "again").click()
    save(page)
    expect_totals(page, 0, 0, 0)
    expect(page.locator(".pad-rules-name")).to_contain_text("Russian")
    expect(page.locator(".pad-next")).to_contain_text("Next to deal: Jan")
    expect(page.locator("[data-count=bolts] dd")).to_have_text("none")
    page.goto("/pad")
    expect(page.locator(".pad-list li")).to_have_count(2)


def test_what_was_typed_outlives_a_closed_form_and_a_reload(visit):
    page = visit("/pad", size=PHONE)
    fill_setup(page)
    page.reload()
    action(page, "new-pad").click()
    expect(page.locator(".pad-name input").last).to_have_value("Zosia")
    save(page)

    fill_row(page, 0, 110, {0: 100, 1: 15})
    page.keyboard.press("Escape")
    action(page, "add-row").click()
    expect_cards(page, 100, 15, 5)
    save(page)
    expect_totals(page, -110, 20, 10)

    action(page, "add-row").click()
    expect_cards(page, "", "", "")
    cards(page, 0).fill("7")
    page.reload()
    action(page, "add-row").click()
    expect_cards(page, 7, "", "")
    action(page, "discard").click()
    expect(page.locator("dialog")).to_have_count(1)
    expect_cards(page, "", "", "")


CUT_OFF = """() => [...document.querySelectorAll(
        "h1, h2, tbody th, td, dt, dd, label, legend, summary, .pad-columns, .pad-next p")]
    .filter((node) => node.checkVisibility() && !node.matches(".visually-hidden"))
    .filter((node) => node.scrollWidth > node.clientWidth + 1
        || node.getBoundingClientRect().right > innerWidth)
    .map((node) => node.textContent)"""


@pytest.mark.parametrize("language", ["en", "pl", "ru", "uk"])
def test_every_screen_fits_the_smallest_phone_and_is_accessible(visit, language):
    def check():
        assert_fits(page)
        assert page.evaluate(CUT_OFF) == []
        if language == "uk":
            assert_accessible(page)

    page = visit("/pad", size=(320, 568), language=language)
    names = ("Babcia Helena", "Przemysław", "Олександра", "W" * 24)
    fill_setup(page, names, "russian", totals=(-1000, 880, 0, 880))
    expect(page.locator("[data-field=bolts] select")).to_have_count(4)  # The app names these.
    check()
    save(page)
    fill_row(page, 1, 100, {1: 119, 2: 0, 0: 21})
    action(page, "save").click()
    expect(page.locator("dialog .pad-warnings")).to_be_visible()
    check()
    save_anyway(page)
    check()
    page.goto("/pad")
    page.locator(".pad-list").wait_for()
    check()


def test_the_forms_ask_what_a_golden_round_of_four_needs_and_no_more(visit):
    page = visit("/pad", size=PHONE)
    rules = Rules.preset("ukrainian", players=4, sitter_scores="nothing", golden_round=True)
    options = rules.options() | {"golden_raise": False, "golden_wipe": True}
    made = call(
        page, "NewPad", key="k", pad={"names": [*NAMES, "Ewa"], "rules": options, "dealer": 3}
    )
    page.goto(f"/pad/{made['id']}")
    action(page, "setup").click()
    page.locator(".pad-start summary").click()
    page.locator("[data-field=deals_before] select").select_option("3")
    page.locator("[data-field=golden_made] input").check()
    save(page)

    action(page, "add-row").click()
    cards(page, 0).fill("120")
    cards(page, 1).fill("0")
    expect(page.locator(".pad-seat")).to_have_count(3)
    expect(page.locator("[data-field=contract], dialog .switch")).to_have_count(0)
    save(page)
    expect_totals(page, 240, 0, 0, 0)


def lose_reply(page, request):
    """The server does as it is asked, and then the connection is gone until a reload."""

    def cut(route):
        if route.request.url.endswith(request):
            route.fetch()
            lost.append(request)
        route.abort() if lost else route.continue_()

    lost = []
    page.route("**/api/*", cut)
    action(page, "save").click()
    expect(page.locator(".pad-trouble")).not_to_be_empty()
    page.unroute("**/api/*")
    page.reload()


@pytest.mark.needs_server
def test_what_was_saved_and_got_no_reply_is_not_offered_again(visit):
    page = visit("/pad", size=PHONE)
    restored = page.locator(".pad-restored")
    fill_setup(page, ("Ola ", "Jan  K", "Zosia"))
    lose_reply(page, "NewPad")
    action(page, "new-pad").click()
    expect(page.locator(".pad-name input").first).to_have_value("")
    expect(restored).to_have_count(0)
    action(page, "close").click()
    page.locator(".pad-list a").click()

    for totals in (100, 20, 10), (200, 40, 20):  # The second deal is the same as the first.
        fill_row(page, 0, 100, {0: 100, 1: 15})
        expect(restored).to_have_count(0)
        lose_reply(page, "SavePad")
        expect_totals(page, *totals)
    action(page, "setup").click()
    page.locator(".pad-name input").first.fill("Aleksandra ")
    lose_reply(page, "SavePad")
    action(page, "setup").click()
    expect(page.locator(".pad-name input").first).to_have_value("Aleksandra")
    expect(restored).to_have_count(0)
    action(page, "close").click()

    fill_row(page, 0, 100, {0: 100, 1: 15})
    expect(restored).to_have_count(0)
    page.route("**/api/SavePad", lambda route: route.abort())
    action(page, "save").click()
    expect(page.locator(".pad-trouble")).not_to_be_empty()
    page.reload()
    action(page, "add-row").click()
    expect_cards(page, 100, 15, 5)  # This one never arrived.


def test_a_half_typed_deal_follows_the_dealer_and_the_next_pad_keeps_the_rules(visit):
    page = visit("/pad", size=PHONE)
    start_pad(page, (*NAMES, "Ewa"), "russian")
    fill_row(page, 1, 110, {1: 70})
    marriage(page, 2, "H").check()
    action(page, "close").click()
    action(page, "dealer").click()
    choose_dealer(page, 2)
    save(page)
    action(page, "add-row").click()
    expect(page.locator("[data-field=dealer] input:checked")).to_have_value("2")
    expect(cards(page, 1)).to_have_value("70")
    expect(page.locator(".pad-seat input:checked")).to_have_count(0)

    choose_dealer(page, 3)  # A choice in the form itself stands.
    page.reload()
    action(page, "add-row").click()
    expect(page.locator("[data-field=dealer] input:checked")).to_have_value("3")

    page.goto("/pad")
    action(page, "new-pad").click()
    expect(page.locator(".pad-rules summary")).to_contain_text("Russian")
    expect(page.locator(".pad-name input")).to_have_count(4)
