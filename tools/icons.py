"""Redraw the home-screen and tab icons from the page's own rooster: python -m tools.icons"""

from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Route, sync_playwright

from tools.harness import chromium

STATIC = Path(__file__).parent.parent / "src/tysiac/page"
BITMAPS = {"apple-touch-icon.png": 180, "icons/icon-192.png": 192, "icons/icon-512.png": 512}

# The rooster stays inside the circle that Android may crop an icon to.
DRAW = """async () => {
  const { rooster } = await import("/art/flowers.js");
  const { CREAM, INK, at, cut, frill } = await import("/art/shapes.js");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200"
    stroke-linecap="round">${cut("#17503b", "M-100-100h200v200h-200z")}${frill(CREAM, 76, 20)}
    ${at(15, 56, rooster(INK), 0.53)}</svg>`;
}"""


def _serve(route: Route) -> None:
    name = urlsplit(route.request.url).path.lstrip("/")
    if name:
        route.fulfill(path=STATIC / name)
    else:
        route.fulfill(content_type="text/html", body="")


def main() -> None:
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page = browser.new_page()
        page.route("**/*", _serve)
        page.goto("http://localhost/")
        drawing = " ".join(page.evaluate(DRAW).split())
        (STATIC / "icons/icon.svg").write_text(drawing + "\n", encoding="utf-8")
        page.set_content(f'<body style="margin: 0">{drawing}')
        for name, size in BITMAPS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=STATIC / name)


if __name__ == "__main__":
    main()
