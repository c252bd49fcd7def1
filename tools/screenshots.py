"""Redraw the README's screenshots by playing a fixed deal: `python -m tools.screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.harness import chromium, driver
from tools.harness.decks import STRONG, Timid
from tools.harness.serving import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHOTS = {"desktop": ((1280, 800), 1.25, "trick"), "phone": ((393, 852), 1.5, "marriage")}
# A bare Linux has no system font like a player's; these have the usual shapes and widths.
FONTS = """() => {
    const {style} = document.documentElement;
    style.setProperty("--font-text", '"Liberation Sans", Arial, sans-serif');
    style.setProperty("--font-display", 'Georgia, "Liberation Serif", serif');
}"""
SLOW_DOWN = (
    "import('/static/core/settings/settings.js').then(all => all.setSetting('speed', 'normal'))"
)


def play_to(page: Page, moment: str) -> None:
    """In a contract of 140, stop as hearts are declared, or as their king takes the next trick."""
    page.goto("/")
    table = driver.call(page, "NewTable", opponents=["champion", "club"])
    page.goto(f"/table/{table['id']}")
    driver.wait_for_turn(page)
    driver.press(page, "bid")
    driver.part_with(page, "JD", "9C")
    for _ in range(4):
        driver.action(page, "more").click()
    driver.press(page, "contract")
    driver.play_card(page, "AC")
    if moment == "trick":
        driver.play_card(page, "QH")
    driver.stop_the_clock(page)
    page.evaluate(SLOW_DOWN)
    driver.card(page, "KH").click(position=driver.EDGE)
    if moment == "marriage":
        driver.card(page, "KH").click(position=driver.EDGE)
    while not page.locator(f"[data-moment={moment}]").count():
        page.clock.run_for(20)
    page.evaluate(FONTS)
    driver.settle(page)


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), decks=[STRONG], bots=Timid, scores=(640, 710, 430)) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for name, (size, scale, moment) in SHOTS.items():
            context = chromium.new_context(
                browser, size, base_url=server.url, device_scale_factor=scale
            )
            page = context.new_page()
            play_to(page, moment)
            page.screenshot(path=IMAGES / f"{name}.png")
            context.close()
            print(IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
