"""Friends in real browsers: inviting, joining, a whole game, and what a table decides together."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tests.browser.party import NAMES, PATIENT, Party, host, link, sit_down
from tools.harness.driver import action, hand, totals
from tysiac.moves import Kind

pytestmark = pytest.mark.needs_server

HANDS = ["AH 10H KH QH AD KD QD", "JH AC 10C QC 9C KS JS", "9H KC JC AS 10S QS 9S"]
# The host is dealt the same unbeatable hand, whoever deals.
DECKS = [" ".join([*HANDS[first:], *HANDS[:first], "10D JD 9D"]).split() for first in range(3)]


def simple_move(game):
    """The host bids, plays 170 and declares when possible; the others pass."""
    legal = {str(move): move for move in game.legal_moves}
    bids = [move for move in legal if move.startswith("bid")]
    if bids:
        return "pass" if game.turn != 0 and "pass" in legal else bids[0]
    marriages = [text for text, move in legal.items() if move.kind is Kind.MARRIAGE]
    return next(m for m in ["give 9D JD", "contract 170", *marriages, *legal] if m in legal)


def play_on(party, moves=100):
    for _ in range(moves):
        if party.game.turn is not None:
            party.play(simple_move(party.game))
    if party.game.turn is None:  # The browsers play the last trick by themselves.
        for page in party.pages:
            expect(page.locator(".summary")).to_be_visible()


def restart(party):
    """A page that has yet to notice the break still looks ready, and would lose a move."""
    prompts = [page.locator(".prompt") for page in party.pages]
    party.server.stop()
    for prompt in prompts:
        expect(prompt).to_contain_text("Reconnecting")
    party.server.start()
    for prompt in prompts:
        expect(prompt).not_to_contain_text("Reconnecting")


def from_menu(page, name):
    action(page, "say").wait_for()  # It comes with the friends' part of the menu.
    action(page, "menu").click()
    action(page, name).click()


def test_three_browsers_play_a_whole_game_through_reloads_and_a_restart(serve, visit):
    server = serve(decks=DECKS, timing=PATIENT)
    party = Party(visit, server, 3, target=500)
    assert not any(page.evaluate("isSecureContext") for page in party.pages)
    interruptions = [party.pages[1].reload, lambda: restart(party), party.pages[0].reload]
    for interrupt in interruptions:
        play_on(party, 11)
        interrupt()
        for seat, page in enumerate(party.pages):
            expect(page.locator(".hand .card")).to_have_count(len(party.game.view(seat).hand))
            assert set(hand(page)) == set(map(str, party.game.view(seat).hand))
        play_on(party)
        for page in party.pages:
            expect(page.locator(".summary-body")).to_contain_text(NAMES[2])
            assert totals(page) == list(party.game.scores)
        party.pages[2].reload()
        if party.game.winner is None:
            for page in party.pages:
                action(page, "next").click()
            for page in party.pages:
                expect(page.locator(".summary")).to_be_hidden()
            party.deal()
    assert party.game.scores[party.game.winner] == 510

    finished = party.pages[0].url
    ola, jan, ira = party.pages
    for page in (ola, jan):
        action(page, "result").click()
        action(page, "again").click()
    expect(ola.locator(".note")).to_contain_text(f"Waiting for: {NAMES[2]}")
    expect(ira.locator(".note")).to_contain_text("Ready to play: Ola, Jan")
    action(ira, "rematch-yes").click()
    for page in party.pages:
        expect(page.locator(".hand .card")).to_have_count(7)
    assert len({finished, *(page.url for page in party.pages)}) == 2


def test_the_table_opens_to_the_home_network_only_when_the_host_agrees(serve, visit):
    server = serve()
    page = visit("/friends", PHONE, language="ru")
    expect(page.locator("form")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    host(page)
    action(page, "invite").click()
    action(page, "cancel").click()
    assert server.services.network.address is None

    action(page, "invite").click()
    action(page, "yes").click()
    assert link(page).startswith(f"http://127.0.0.2:{server.port}/join/")
    assert page.locator(".friends-link img").evaluate("qr => qr.decode().then(() => true)")
    page.click(".friends-help summary")
    expect(page.locator(".friends-help")).to_contain_text(str(server.port))
    action(page, "copy").click()
    expect(page.locator(".friends-link")).to_contain_text("Ссылка скопирована")
    assert_accessible(page)
    assert_fits(page)

    guest = visit(link(page), PHONE)
    expect(guest.locator("main")).to_contain_text("Ola invites you")
    expect(guest.locator(".rules-in-force")).to_contain_text("1000")
    sit_down(guest, "ola")
    expect(guest.locator(".friends-problem")).to_contain_text("already has that name")
    assert_accessible(guest)
    assert_fits(guest)
    sit_down(guest, "Jan")
    expect(guest.locator("main")).to_contain_text("Ola will start the game")
    expect(page.locator(".friends-seats")).to_contain_text("Jan")


def test_friends_talk_and_take_a_move_back_only_if_all_agree(serve, visit):
    party = Party(visit, serve(decks=DECKS, timing=PATIENT), 3, "take_backs")
    ola, jan, ira = party.pages
    action(jan, "say").click()
    assert_accessible(jan)
    action(jan, "good_luck").click()
    expect(ola.locator(".seat[data-seat='1'] .speech")).to_have_text("Good luck!")

    party.play("bid 100")
    party.ready(1)
    action(ola, "take-back").click()
    action(jan, "agree").click()
    expect(jan.locator(".note")).to_contain_text("Waiting for everyone to agree")
    expect(ira.locator(".note")).to_contain_text("Ola asks to take back a move (Bid 100)")
    assert_accessible(ira)
    action(ira, "decline").click()
    expect(jan.locator(".toast")).to_contain_text(f"(Bid 100), but {NAMES[2]} says no")
    for page in party.pages:
        expect(page.locator(".note")).to_be_hidden()
    expect(action(ola, "bid")).to_be_hidden()

    action(ola, "take-back").click()
    for page in (jan, ira):
        action(page, "agree").click()
    expect(action(ola, "bid")).to_contain_text("100")


def test_a_hint_does_not_carry_off_a_question_that_awaits_an_answer(serve, visit):
    party = Party(visit, serve(decks=DECKS, timing=PATIENT), 2, "take_backs", "hints")
    ola, jan = party.pages
    party.play("bid 100")
    party.ready(1)
    action(ola, "take-back").click()
    expect(action(jan, "agree")).to_be_visible()
    jan.route("**/api/GetHint", lambda route: route.abort())
    action(jan, "hint").click()
    expect(jan.locator(".toast")).to_be_visible()
    action(jan, "agree").click()
    expect(action(ola, "bid")).to_contain_text("100")


def test_the_computer_stands_in_for_a_friend_who_is_away_until_they_return(serve, visit):
    party = Party(visit, serve(decks=DECKS, timing=replace(PATIENT, stand_in=0.5)), 2)
    ola, jan = party.pages
    badge = ola.locator(".seat[data-seat='1'] .badge")
    expect(jan.locator(".seat[data-seat='0'] .badge")).to_have_text("not moving")
    expect(ola.locator(".badge")).to_have_count(0)
    action(jan, "stand-in").click()
    expect(ola.locator(".note")).to_contain_text("The computer is playing for you")
    action(ola, "return").click()

    address = jan.url
    jan.goto("about:blank")
    expect(badge).to_have_text("away")
    action(ola, "stand-in").click()
    expect(badge).to_have_text("computer plays")
    jan.goto(address)
    expect(jan.locator(".hand .card").first).to_be_visible()
    expect(ola.locator(".seat[data-seat='1']")).not_to_contain_text("computer plays")


def one_of_two_is_ready(serve, visit, patience):
    nines = "9H 9D 9C 9S AH 10H KH QH JH AD 10D KD QD JD AC 10C KC QC JC AS 10S KS QS JS"
    timing = replace(PATIENT, next_deal=patience)
    party = Party(visit, serve(decks=[nines.split()], timing=timing), 2)
    party.play("redeal")
    expect(party.pages[1].locator(".summary")).to_be_visible()
    action(party.pages[0], "next").click()
    return party.pages


def test_the_summary_says_whom_the_next_deal_waits_for(serve, visit):
    ola, _ = one_of_two_is_ready(serve, visit, patience=3600)
    expect(ola.locator(".summary-line")).to_contain_text("Waiting for: Jan")


def test_the_next_deal_does_not_wait_for_ever(serve, visit):
    _, jan = one_of_two_is_ready(serve, visit, patience=0.1)
    expect(jan.locator(".summary")).to_be_hidden()
    expect(jan.locator(".hand .card")).to_have_count(7)


def test_a_seat_moves_by_its_own_link_and_never_by_the_invitation(serve, visit):
    party = Party(visit, serve(decks=DECKS, timing=PATIENT), 2)
    ola, jan = party.pages
    stranger = visit(party.invitation, PHONE)
    stranger.click(".friends-lost summary")
    expect(stranger.get_by_text("tysiac link")).to_be_visible()

    def take_over(address, old):
        new = visit(address, PHONE)
        action(new, "submit").click()
        expect(new.locator(".hand .card")).to_have_count(7)
        assert set(hand(new)) == set(HANDS[1].split())
        expect(old.locator("main")).to_contain_text("Your seat has moved")
        expect(old.locator(".failure, dialog")).to_have_count(0)
        return new

    from_menu(jan, "players")
    action(jan, "move-seat").click()
    used = link(jan)
    assert_accessible(jan)
    tablet = take_over(used, jan)
    stranger.goto(used)
    action(stranger, "submit").click()
    expect(stranger.locator(".friends-problem")).to_contain_text("used up")

    from_menu(ola, "players")
    action(ola, "issue-link").click()
    action(ola, "yes").click()
    issued = link(ola.locator("[data-sheet=seat-link]"))
    from_menu(tablet, "players")
    expect(tablet.locator(".friends-players")).to_contain_text("new link made")
    take_over(issued, tablet)
    expect(ola.locator("[data-sheet=seat-link]")).to_have_count(0)


def test_a_guest_leaves_and_a_latecomer_takes_the_seat_between_deals(serve, visit):
    nines = "9H 9D 9C 9S AH 10H KH QH JH AD 10D KD QD JD AC 10C KC QC JC AS 10S KS QS JS"
    party = Party(visit, serve(decks=[nines.split()], timing=PATIENT), 2)
    ola, jan = party.pages
    from_menu(jan, "players")
    action(jan, "leave").click()
    action(jan, "yes").click()
    expect(ola.locator(".toast")).to_contain_text("Jan leaves the table")
    jan.reload()
    expect(jan.locator("main")).to_contain_text("You have left this table")
    assert_accessible(jan)

    ewa = visit(party.invitation, PHONE)
    sit_down(ewa, "Ewa")
    expect(ewa.locator("main")).to_contain_text("Ola will answer")
    expect(ola.locator(".toast")).to_contain_text("Ewa asks for a seat")
    party.play("redeal")
    expect(ola.locator(".summary")).to_be_visible()  # The question is put afresh with it.
    action(ola, "admit-2").click()
    for page in (ola, ewa):
        action(page, "next").click()
    expect(ewa.locator(".hand .card")).to_have_count(7)

    from_menu(ola, "players")
    action(ola, "free-seat").click()
    action(ola, "yes").click()
    expect(ewa.locator("main")).to_contain_text("The host has freed your seat")
