"""A whole game, by clicking."""

from playwright.sync_api import expect

from tools.harness.driver import action, play_deal, press, totals, wait_for_turn


def test_a_game_to_500_from_the_first_screen_to_another_game(visit):
    page = visit()
    action(page, "choices").click()
    page.get_by_role("radio", name="500").check()
    action(page, "chosen").click()
    action(page, "play").click()
    dealers, running = [], [0, 0, 0]
    for _ in range(30):
        play_deal(page)
        dealers.append(int(page.locator(".seat:has([data-tag=dealer])").get_attribute("data-seat")))
        changes = page.locator(".summary .sums-change").all_text_contents()
        running = [
            total + int(change.replace("\N{MINUS SIGN}", "-"))
            for total, change in zip(running, changes, strict=True)
        ]
        assert totals(page) == running
        if action(page, "result").count():
            break
        press(page, "next")

    assert max(running) >= 500
    assert dealers[:3] == [2, 0, 1]
    action(page, "scores").click()
    expect(page.locator(".score-sheet tbody")).to_have_count(len(dealers))
    page.keyboard.press("Escape")

    action(page, "result").click()
    winner = ["You win!", "Zofia wins", "Marek wins"][running.index(max(running))]
    expect(page.locator(".summary h2")).to_have_text(winner)
    page.reload()
    expect(page.locator(".summary .chart")).to_be_visible()

    finished = page.url
    action(page, "again").click()
    expect(page).not_to_have_url(finished)
    assert wait_for_turn(page) == "auction"
    assert totals(page) == [0, 0, 0]
