"""The form of house rules, Find my rules, and sets with their links."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tools.harness.chromium import HOME_HOST
from tools.harness.driver import action, call, open_rules_form, snapshot, wait_for_turn
from tysiac import Rules

SMALLEST = (320, 568)
NAME = "<b>У бабушки</b>"


def open_form(visit, path="/", **options):
    page = visit(path, **options)
    open_rules_form(page)
    return page


def in_sheet(page, name):
    """A button of the top sheet."""
    return page.locator("dialog[open]").last.locator(f"[data-action='{name}']")


def type_and_send(page, text):
    page.locator(".rules-line input").fill(text)
    in_sheet(page, "submit").click()


def shown(page):
    return page.locator(".rule-option").evaluate_all("all => all.map(one => one.dataset.option)")


def test_every_option_is_offered_once_all_that_it_needs_is_on(visit):
    rules = Rules.preset("ukrainian", players=4, rounding=10, dark_bid=True, golden_round=True)
    settings = {"rules": {**rules.options(), "reset_555": True, "poor_musik": 4, "target": 500}}
    page = open_form(visit, size=SMALLEST, language="ru", settings=settings)
    expect(page.locator(".rule-group")).to_have_count(9)
    page.evaluate("document.querySelectorAll('.rule-group h3 button').forEach(b => b.click())")
    assert sorted(shown(page)) == sorted(rules.options())
    expect(page.locator("[data-field=last_stretch] option")).to_have_count(3)
    assert_fits(page)
    page.locator("[data-field=dark_bid] input").uncheck()
    assert set(rules.options()) - set(shown(page)) == {"dark_from", "dark_hides_musik"}


def test_a_change_is_marked_stays_under_the_finger_and_can_be_undone(visit):
    page = open_form(visit, size=PHONE)
    page.locator("[data-group=play] h3").click()
    option = page.locator("[data-option=head_trick]")
    option.evaluate("option => option.scrollIntoView({block: 'center'})")
    before = option.bounding_box()["y"]
    option.get_by_role("switch").uncheck()
    expect(option).to_contain_text("any card of that suit will do")
    expect(page.locator(".rules-now h3")).to_have_text("Standard, with 1 change")
    expect(page.locator(".rule-group.changed h3")).to_contain_text("Head the trick: No")
    assert option.bounding_box()["y"] == pytest.approx(before, abs=1)
    assert_accessible(page)
    option.get_by_role("button", name="Back to “Yes”").click()
    expect(option.get_by_role("switch")).to_be_focused()
    expect(page.locator(".rules-form .changed")).to_have_count(0)


def test_search_finds_another_language_s_word_and_says_what_to_switch_on(visit):
    page = open_form(visit, size=PHONE)
    page.get_by_role("searchbox").fill("Темнить")
    hidden = page.locator("[data-option=dark_hides_musik]")
    expect(hidden).to_contain_text("first switch on “Dark bid”")
    page.get_by_role("switch", name="Dark bid", exact=True).check()
    hidden.get_by_role("switch").check()
    page.get_by_role("searchbox").fill("болт")
    fine = page.locator("[data-option=fine]")
    expect(fine).to_contain_text("first switch on “Bolts”, “Conceding”")
    assert "concede" not in shown(page)
    page.get_by_role("searchbox").fill("joker")
    expect(page.locator(".rules-count")).to_contain_text("No rule has that word")
    page.get_by_role("searchbox").clear()
    expect(page.locator(".rules-now h3")).to_have_text("Standard, with 2 changes")
    page.locator(".preset", has_text="Polish").click()
    expect(page.locator(".own-set")).to_contain_text("Standard, with 2 changes")
    action(page, "forget-changes").click()
    expect(page.locator(".own-set")).to_have_count(0)


def test_find_my_rules_ends_on_a_preset_with_its_changes(visit):
    page = open_form(visit, size=SMALLEST)
    action(page, "find-rules").click()
    action(page, "answer-no").dblclick()
    expect(page.locator(".finder")).to_contain_text("Question 2 of 6")
    for name in ("previous", "answer-yes", "answer-fives", "unsure", "answer-rospis"):
        action(page, name).click()
    expect(action(page, "answer-barrel")).to_contain_text("barrel at 880")
    action(page, "answer-barrel").click()
    action(page, "answer-no_trick").click()
    expect(page.locator(".finder h3")).to_have_text("Rules: Russian, with 1 change")
    expect(page.locator(".finder dt")).to_have_text(["Head the trick"])
    assert_fits(page)
    for name in ("use-rules", "done", "chosen", "play"):
        action(page, name).click()
    wait_for_turn(page)
    assert snapshot(page)["table"]["rules"] == Rules.preset("russian", head_trick=True).options()


@pytest.mark.both_hosts
def test_a_set_is_named_sent_and_kept_by_another_without_replacing_theirs(server, visit):
    rules = Rules.preset("russian", players=2, fine=100).options()
    page = open_form(visit, f"http://{HOME_HOST}:{server.port}/", settings={"rules": rules})
    action(page, "keep-rules").click()
    type_and_send(page, NAME)
    expect(page.locator(".rules-now h3")).to_have_text(NAME)
    action(page, "send-rules").click()
    action(page, "copy").click()
    expect(page.locator(".link-field")).to_contain_text("Copied", ignore_case=True)
    link = page.locator(".link-field input").input_value()
    assert link.endswith("&players=2&fine=100&rules=russian")

    friend = visit(link[:-3], size=SMALLEST)
    expect(friend.get_by_role("alert")).to_contain_text("cut short")
    call(friend, "KeepRules", name=NAME, rules={"dark_bid": True})
    friend.goto(link)
    expect(friend.locator("main h2")).to_have_text(NAME)
    assert_fits(friend)
    action(friend, "keep-rules").click()
    in_sheet(friend, "submit").click()
    action(friend, "cancel").click()
    type_and_send(friend, "Theirs")
    expect(action(friend, "choices")).to_contain_text("Theirs · ")
    action(friend, "choices").click()
    own = friend.get_by_label("Your own rules")
    expect(own.locator("option:enabled")).to_have_text([NAME, "Theirs"])
    action(friend, "chosen").click()
    action(friend, "play").click()
    wait_for_turn(friend)
    assert snapshot(friend)["table"]["rules"] == rules


@pytest.mark.needs_server
def test_a_pasted_set_serves_the_pad_and_friends_and_can_be_renamed_and_deleted(visit):
    page = visit("/pad")
    action(page, "new-pad").click()
    page.locator(".pad-rules summary").click()
    action(page, "paste-rules").click()
    type_and_send(page, "https://cards.example/game/?set=Club&jokers=yes&rules=polish")
    expect(page.locator(".rules-problem")).to_contain_text("“jokers”")
    type_and_send(page, "https://cards.example/game/?set=Club&players=2&silence=yes&rules=polish")
    page.locator("[data-sheet=keep-rules] [data-action=submit]").click()
    expect(page.locator(".pad-rules summary")).to_have_text("Rules: Club")
    action(page, "save").click()
    expect(page.locator(".pad-rules-name")).to_contain_text("Club")
    (pad,) = call(page, "ListPads")
    assert len(pad["names"]) == 3

    page.goto("/friends")
    page.get_by_label("Your own rules").select_option(label="Club")
    action(page, "house-rules").click()
    action(page, "edit-set").click()
    type_and_send(page, "Fridays")
    expect(page.locator(".rules-now h3")).to_have_text("Fridays")
    for name in ("edit-set", "delete-set", "yes"):
        action(page, name).click()
    expect(page.locator(".rules-now h3")).to_have_text("Polish, with 1 change")
    action(page, "done").click()
    page.locator(".friends-name input").fill("Ola")
    page.locator("main [data-action=submit]").click()
    page.wait_for_url("**/table/*")
    wanted = Rules.preset("polish", players=2, silence=True)
    assert snapshot(page)["table"]["rules"] == wanted.options()
