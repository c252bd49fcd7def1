"""The ladder, as a player meets it."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tools.harness.driver import action, play_deal
from tysiac import Rules
from tysiac.app.practice.progress import five_id
from tysiac.bots import OPPONENTS
from tysiac.formats.progress import Five, FiveDeal, Progress
from tysiac.formats.saved_file import SavedLine, line_of, pack
from tysiac.practice import fives

SMALLEST = (320, 568)


@pytest.mark.both_hosts
def test_a_rung_is_begun_compared_and_taken_up_again(visit):
    page = visit("/ladder", SMALLEST, language="pl")
    expect(page.locator("a.ladder-row")).to_have_count(len(OPPONENTS))
    assert_fits(page)
    assert_accessible(page)
    page.locator(".suggested").click()
    expect(page.locator(".opponent-name")).to_have_text("Janek")
    assert_fits(page)
    assert_accessible(page)
    action(page, "play-rung").click()
    play_deal(page)
    expect(page.locator(".five-row")).to_contain_text("Janek")
    expect(page.locator(".five-row")).not_to_contain_text("…")
    assert_fits(page)
    action(page, "five").click()
    expect(page.locator(".five-table thead .portrait")).to_have_count(2)
    action(page, "review-1").click()
    expect(page.locator("h1")).to_have_text("Rozdanie 1 z 5")
    action(page, "back").click()
    expect(page.locator("h1")).to_have_text("Szczebel 1 z 12")
    action(page, "back").click()
    page.locator("a.ladder-row", has_text="Mecz w toku").click()
    expect(action(page, "play-rung")).to_have_text("Graj dalej: rozdanie 2 z 5")


def match_ending(lead):
    """A match against the second opponent, who played as the player did but for so many points."""
    others, deals = fives.neighbours(OPPONENTS[1])[:2], []
    for number in range(1, 6):
        own = fives.played_by(("beginner",) * 3, "cards", Rules(), number)
        theirs = replace(own, score=replace(own.score, net=own.score.net - lead * (number == 1)))
        deals.append(FiveDeal(own, len(own.moves), theirs, 0, ((0, "auction", 0, None),), "cards"))
    return Five(str(lead), {}, "", 0, deals=tuple(deals), opponent=OPPONENTS[1], others=others)


def test_a_match_ends_with_who_won_and_the_way_on(visit):
    page, matches = visit("/history", PHONE), [match_ending(lead) for lead in (5, 0, -5)]
    file = pack([line_of(SavedLine(progress=Progress(tuple(matches))))])
    upload = {"name": "games.tysiac", "mimeType": "application/octet-stream", "buffer": file}
    page.set_input_files("[data-field=saved-games]", upload)
    expect(page.locator(".saves-outcome")).to_contain_text("Matches on the ladder: 3")
    endings = ("^You win the match", "next-rung"), ("^A tie", "again"), (r"^\w+ wins the", "again")
    for match, (verdict, onward) in zip(matches, endings, strict=True):
        page.goto(f"/ladder/{match.opponent}?match={five_id(match)}")
        expect(page.locator(".ladder-verdict")).to_have_text(re.compile(verdict))
        expect(page.locator(".five-onward .primary")).to_have_attribute("data-action", onward)
        expect(page.locator(".rating-figure")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    action(page, "ladder").click()
    expect(page.locator("a.ladder-row").nth(1)).to_contain_text("Matches won: 1 of 3")
    expect(page.locator(".ladder-row.own")).to_have_count(1)
    assert_accessible(page)
    page.goto("/ladder/nobody")
    expect(page.locator("main [role=alert]")).to_contain_text("nobody of that name")
