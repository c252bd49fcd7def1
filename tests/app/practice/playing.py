"""Plays fives and puzzles as the page does."""

from tysiac.protocol.fives import GetFive, PlayFive

DAY = 24 * 3600
TODAY = "2027-01-15"
"""By the test host's clock."""
DAILY = f"{TODAY}.standard"


def sit(browser, five=DAILY, today=TODAY):
    deal = len(browser.ask(GetFive(five))["rows"]) + 1
    return browser.sit(browser.ask(PlayFive(five, deal, today))["id"])


def play(browser, five=DAILY, deals=5, today=TODAY, pick=0):
    """Makes the first legal move each time, or with `pick=-1` the last."""
    for _ in range(deals):
        page = sit(browser, five, today)
        while page.game["phase"] != "over":
            page.move(page.game["legal"][pick])
        page.close()
    return browser.ask(GetFive(five))
