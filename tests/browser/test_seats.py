"""Seats change hands in real browsers, and each open screen follows."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tests.browser.party import PATIENT, Party, host, link, sit_down
from tests.browser.test_friends import DECKS, play_on
from tools.harness.chromium import HOME_HOST
from tools.harness.driver import action

pytestmark = pytest.mark.needs_server


def test_the_choices_for_a_table_outlast_reading_the_rules_and_the_table_itself(visit):
    page = visit("/friends", PHONE)
    page.check("[data-field=preset] [value=polish]")
    page.check("[data-field=players] [value='4']")
    page.check("[data-field=hints] input")

    def all_kept():
        for chosen in ("preset] [value=polish]", "players] [value='4']", "hints] input"):
            expect(page.locator(f".friends [data-field={chosen}")).to_be_checked()

    action(page, "house-rules").click()
    action(page, "read-rules").click()
    page.wait_for_url("**/rules?*")
    action(page, "print").wait_for()  # Until then the form is still on show.
    page.go_back()
    all_kept()
    host(page)
    expect(page.locator(".friends-seats li")).to_have_count(4)
    page.goto("/friends")
    all_kept()


def test_the_host_keeps_someone_out_and_cancels_the_invitation(server, visit):
    ola = visit(f"http://{HOME_HOST}:{server.port}/friends", PHONE)
    host(ola)
    old = link(ola)
    ewa, jan = visit(old, PHONE), visit(old, PHONE)
    ewa.fill("[name=name]", "Ew")
    action(ola, "players").click()
    sit_down(jan, "Jan")
    expect(ewa.locator(".friends-seats")).to_contain_text("Jan")
    action(ola, "free-seat").click()
    action(ola, "yes").click()
    expect(ola.locator(".friends-players")).not_to_contain_text("Jan")
    action(ola.locator("[data-sheet=players]"), "close").click()
    jan.goto(old)
    expect(jan.locator("main")).to_contain_text("no longer works for you")

    expect(action(ewa, "submit")).to_have_text("Ask for a seat")
    ewa.keyboard.type("a\n")
    expect(ola.locator(".friends-request")).to_contain_text("Ewa asks for a seat")
    action(ewa, "withdraw").wait_for()
    for page in (ola, ewa):
        assert_accessible(page)
        assert_fits(page)
    action(ewa, "withdraw").click()
    expect(ola.locator(".friends-request")).to_have_count(0)

    action(ola, "cancel-invitation").click()
    action(ola, "yes").click()
    expect(ewa.locator("main")).to_contain_text("This invitation has been cancelled")
    expect(ola.locator(".friends-link input")).not_to_have_value(old)
    ewa.goto(link(ola))
    sit_down(ewa, "Ewa")
    action(ola, "admit-1").click()
    expect(ewa.locator("main")).to_contain_text("Ola will start the game")


def test_a_guest_becomes_host_and_the_deals_keep_their_players_names(serve, visit):
    party = Party(visit, serve(decks=DECKS, timing=replace(PATIENT, absent=0.5)), 3)
    ola, jan, ira = party.pages
    play_on(party)
    action(ira, "menu").click()
    action(ira, "players").click()
    action(ira, "leave").click()
    action(ira, "yes").click()
    expect(ira.locator("main")).to_contain_text("You have left")
    ewa = visit(party.invitation, PHONE)
    sit_down(ewa, "Ewa")
    expect(action(ola, "admit-2")).to_be_visible()
    ola.close()
    action(jan, "admit-2").click()
    expect(ewa.locator(".summary .sums-name")).to_have_text(["Ola", "Jan", "<b>Іра</b>"])
    action(ewa, "scores").click()
    expect(ewa.locator(".score-sheet thead")).to_contain_text("Ewa")
    expect(ewa.locator(".score-former")).to_have_text(["<b>Іра</b>"])
    assert_fits(ewa)

    ira.goto(party.invitation.partition("/join")[0] + "/history")
    expect(ira.locator(".games li")).to_contain_text("Part of a game")
    expect(ira.locator(".games li")).to_contain_text("With friends")


def test_play_again_after_no_thanks_asks_for_a_seat(serve, visit):
    server = serve(decks=DECKS, scores=(400, 0, 0), timing=replace(PATIENT, absent=2))
    party = Party(visit, server, 3, target=500)
    ola, jan, _ = party.pages
    play_on(party)
    for page in party.pages:
        action(page, "result").click()
    action(ola, "again").click()
    action(jan, "rematch-no").click()
    expect(ola.locator(".note")).to_contain_text("Not playing again: Jan")
    action(ola, "rematch-now").click()
    expect(jan.locator(".summary-line")).to_contain_text("The rematch has begun without you")
    action(jan, "again").click()
    expect(jan.locator("main")).to_contain_text("You have asked for a seat")
    action(ola, "admit-1").click()
    expect(jan.locator("main")).to_contain_text("The host has said yes")
    ola.close()
    expect(jan.locator("main")).to_contain_text("nobody is at the table")
