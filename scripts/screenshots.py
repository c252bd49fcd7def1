"""Redraw the README's screenshots by playing a fixed deal: `python -m scripts.screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import checks, chromium, driver
from tests.browser.decks import STRONG, Timid
from tests.web.serving import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHOTS = {"desktop": ((1280, 800), 1.5), "phone": ((393, 852), 2)}
# A bare Linux has no system font like a player's; these have the usual shapes and widths.
FONTS = """() => {
    const {style} = document.documentElement;
    style.setProperty("--font-text", '"Liberation Sans", Arial, sans-serif');
    style.setProperty("--font-display", 'Georgia, "Liberation Serif", serif');
}"""


def play_to_the_picture(page):
    """Reach the third trick of a contract of 140, just after hearts were declared."""
    page.goto("/")
    driver.start_game(page)
    driver.press(page, "bid")
    driver.part_with(page, "JD", "9C")
    for _ in range(4):
        driver.action(page, "more").click()
    driver.press(page, "contract")
    driver.play_card(page, "AC")
    driver.play_card(page, "QH")
    page.mouse.move(0, 0)
    page.evaluate(FONTS)
    checks.settle(page)


def main():
    IMAGES.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), decks=[STRONG], bots=Timid, scores=(640, 710, 430)) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for name, (size, scale) in SHOTS.items():
            context = chromium.new_context(
                browser, size, base_url=server.url, device_scale_factor=scale
            )
            page = context.new_page()
            play_to_the_picture(page)
            page.screenshot(path=IMAGES / f"{name}.png")
            context.close()
            print(IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
