"""Friends in browsers of their own, and beside them the game as the engine says it must go."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.checks import PHONE
from tools.harness.chromium import HOME_HOST
from tools.harness.driver import EDGE, READY, action, card, keep_notices, revision
from tools.harness.serving import QUICK
from tysiac import Game, Move, Rules
from tysiac.moves import Kind

NAMES = ("Ola", "Jan", "<b>Іра</b>")
# However slowly the browsers go, the table gives up on nobody unless a test shortens a wait.
PATIENT = replace(QUICK, next_deal=3600, stand_in=3600, answer=3600, absent=3600, latecomer=3600)
CAUGHT_UP = f"seen => Number(document.querySelector('{READY}')?.dataset.revision) >= seen"


def host(page, *switches, **choices):
    """Fill in the form for a new table, and go to its waiting room."""
    page.fill("[name=name]", NAMES[0])
    for name, value in choices.items():
        page.check(f"[data-field={name}] [value='{value}']")
    for name in switches:
        page.check(f"[data-field={name}] input")
    action(page, "submit").click()


def link(page):
    return page.locator(".friends-link input").last.input_value()


def sit_down(page, name):
    page.fill("[name=name]", name)
    action(page, "submit").click()


class Party:
    """People at a started table, over plain HTTP under a name that is not localhost.

    A server that has a public address is reached by that.
    """

    def __init__(self, visit, server, people, *switches, **choices):
        self.server = server
        self.game = Game(Rules(**choices), dealer=choices.get("players", 3) - 1)
        self.seen = 0
        address = server.settings.public_url or f"http://{HOME_HOST}:{server.port}"
        self.pages = [visit(f"{address}/friends")]
        host(self.pages[0], *switches, **choices)
        self.invitation = link(self.pages[0])
        for name in NAMES[1:people]:
            self.pages.append(visit(self.invitation, PHONE))
            sit_down(self.pages[-1], name)
            expect(self.pages[0].locator(".friends-seats")).to_contain_text(name)
        action(self.pages[0], "start").click()
        for page in self.pages:
            # It comes with the friends' add-on: their part of the menu, their news and their words.
            action(page, "say").wait_for()
            keep_notices(page)
        self.deal()

    def deal(self):
        self.game = self.game.deal(self.server.decks[len(self.game.deals)])

    def ready(self, seat):
        self.pages[seat].wait_for_function(CAUGHT_UP, arg=self.seen)
        return self.pages[seat]

    def play(self, text):
        """Make a move in the browser of whoever is on turn. The last trick plays itself."""
        move, seat = Move.parse(text), self.game.turn
        if len(self.game.view(seat).hand) > 1:
            page = self.ready(seat)
            before = revision(page)
            self._press(page, move)
            expect(page.locator(".table")).not_to_have_attribute("data-revision", before)
            self.seen = int(revision(page))
        self.game = self.game.play(move)

    def _press(self, page, move):
        for chosen in move.cards:
            card(page, chosen).click(position=EDGE)
        if move.kind is Kind.CONTRACT:
            for _ in range((move.number - self.game.view(0).bid) // self.game.rules.bid_step):
                action(page, "more").click()
        if move.kind is not Kind.CARD:
            action(page, "declare" if move.kind is Kind.MARRIAGE else move.kind).click()
