"""Writes a release's samples into tests/*/released/: python -m tools.samples 1.2.0

Ola plays on a server. It then serves the site too, and Zosia plays on her device, which copies her
games there. The samples are that database, her store, her saved file and Ola's links.
"""

import argparse
import base64
import json
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tools.harness import chromium
from tools.harness.holdings import holdings, position
from tools.harness.saved_rows import saved_rows
from tools.harness.serving import Server
from tools.samples.player import GRANDMA, Player
from tools.site.build import build
from tools.site.files import ROOT, Site
from tysiac import Rules
from tysiac.bots import Bot
from tysiac.bots.warmup import warm_up
from tysiac.server.guard import COOKIE
from tysiac.storage.database import FILE_NAME

DAY = datetime.now(UTC).date().isoformat()
_RULES_LINK = """async ([rules, name]) => {
    const {src} = document.querySelector("script[type=module]");
    return (await import(new URL("house-rules/link.js", src))).queryOf(rules, name);
}"""


def arrive(browser: Browser, server: Server, name: str) -> Player:
    context = chromium.new_context(browser, (360, 640), newcomer=True, base_url=server.url)
    return Player(context.new_page(), name, DAY)


def token(player: Player, request: str, **fields: Any) -> str:
    return str(player.call(request, **fields)["url"].rpartition("/")[2])


def stated(player: Player) -> dict[str, Any]:
    return {
        "history_link": token(player, "MakeHistoryLink"),
        "cookie": next(it["value"] for it in player.page.context.cookies() if it["name"] == COOKIE),
        "in_play": {table: position(player.call, table) for table in player.in_play},
        "holdings": holdings(player.call, DAY),
    }


def on_the_server(ola: Player, jan: Player) -> tuple[dict[str, Any], dict[str, Any]]:
    """Gives what she has there, and the links that she shares."""
    ola.use_everything()
    ola.call("OpenChallenge", code=jan.play_today())
    challenge = ola.call("NewChallenge", rules=GRANDMA.options())["id"]
    ola.play_five(challenge, 5)
    links = {
        "day": ola.play_today(),
        "challenge": ola.call("SendChallenge", five=challenge, name=ola.name),
        "rules": ola.page.evaluate(_RULES_LINK, [GRANDMA.options(), "У бабусі"]),
    }
    shared = ola.new_table(Rules(), kind="friends", name=ola.name, opponents=["careful", "dreamer"])
    invitation = token(ola, "Invite", table=shared)
    jan.call("Join", token=invitation, name=jan.name)
    jan.sit(shared)
    ola.page.goto(f"/table/{shared}")
    ola.page.locator("[data-action=start]").click()
    ola.page.locator(".table").wait_for()
    ola.page.goto("/rules")
    ola.play(shared)
    seat_link = token(jan, "MakeSeatLink", table=shared, seat=1)
    return {"shared": shared, "invitation": invitation, "seat_link": seat_link} | stated(ola), links


def on_a_device(zosia: Player, links: dict[str, Any]) -> dict[str, Any]:
    """Gives the first hand that each link dealt her."""
    zosia.use_everything()
    hands = {}
    for name in ("day", "challenge"):
        five = zosia.call("OpenChallenge", code=links[name])["id"]
        hands[name] = position(zosia.call, zosia.five_table(five, 1))["hand"]
        zosia.play_five(five, 1)
    while zosia.call("CopyNow")["more"]:
        pass
    return hands


def write(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def main(version: str) -> None:
    def sample(tests: str, suffix: str) -> Path:
        return ROOT / "tests" / tests / "released" / f"{version}.{suffix}"

    warm_up()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        data, site = Path(scratch, "data"), Path(scratch, "site")
        build(Site(site))
        browser = chromium.launch(playwright)
        with Server(data, bots=Bot) as server:
            ola, jan = (arrive(browser, server, name) for name in ("Ola", "Jan"))
            served, links = on_the_server(ola, jan)
            for context in browser.contexts:
                context.close()
        with Server(data, bots=Bot, site=site) as server:
            zosia = arrive(browser, server, "Zosia")
            hands = on_a_device(zosia, links)
            device = stated(zosia)
            device["store_version"] = zosia.page.evaluate(
                "async () => (await indexedDB.databases())[0].version"
            )
            file = base64.b64decode(zosia.call("SaveGames")["base64"])
            rows = saved_rows(zosia.page)
            browser.close()
        sample("storage", "sqlite3").unlink(missing_ok=True)
        with closing(sqlite3.connect(data / FILE_NAME)) as database:
            database.execute("VACUUM INTO ?", [str(sample("storage", "sqlite3"))])
    write(sample("storage", "json"), {"day": DAY} | served)
    write(sample("app", "json"), {"day": DAY, "links": links, "hands": hands} | device)
    sample("app", "tysiac").write_bytes(file)
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    sample("device", "json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version", help="the release that is being made")
    main(parser.parse_args().version)
