"""Plays at the table as a person does: by what the page shows, and by pressing it."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from playwright.sync_api import Locator, Page, Position, Route

from tools.harness.chromium import TIMEOUT_MS
from tysiac import Rules
from tysiac.cards import PACK

T = TypeVar("T")
# A screen that has been left stays in sight, inert, until the next one has loaded. A sheet that has
# been closed stays in the page until the next frame.
GONE = "main[inert] *, dialog:not([open]) *"
READY = "main:not([inert]) .table[data-ready]"
PLAYABLE = ".hand .card:not([aria-disabled])"
# The strip of a card that its neighbour leaves uncovered.
EDGE: Position = {"x": 14, "y": 44}


def deck(*parts: str) -> list[str]:
    """A deck that begins with these cards: the first hand's, the next player's, and so on."""
    named = " ".join(parts).split()
    return named + [str(card) for card in PACK if str(card) not in named]


def action(page: Page, name: str) -> Locator:
    return page.locator(f"[data-action='{name}']:not({GONE})")


def card(page: Page, name: str) -> Locator:
    return page.locator(f".hand [data-card='{name}']")


def hand(page: Page) -> Any:
    return page.locator(".hand .card").evaluate_all("all => all.map(card => card.dataset.card)")


def trick(page: Page) -> Any:
    """The cards on the cloth, by the place of the player whom each lies before."""
    return page.locator(".spot .card[data-card]").evaluate_all(
        "all => Object.fromEntries(all.map(c => [c.parentElement.dataset.place, c.dataset.card]))"
    )


def totals(page: Page) -> list[int]:
    seats = page.locator(".seat").evaluate_all(
        "all => all.map(seat => [seat.dataset.seat, seat.querySelector('.seat-total').textContent])"
    )
    return [int(total.replace("\N{MINUS SIGN}", "-")) for _, total in sorted(seats)]


def call(page: Page, name: str, /, **request: object) -> Any:
    """Ask the app, as the page does."""
    ask = """async args => {
        const {src} = document.querySelector("script[type=module]");
        return (await import(new URL("core/api.js", src))).call(...args);
    }"""
    return page.evaluate(ask, [name, request])


def snapshot(page: Page) -> Any:
    """What the app holds of the table on the page."""
    return call(page, "GetTable", table=page.evaluate("location.href").rpartition("/")[2])


def open_rules_form(page: Page) -> None:
    """From the first screen."""
    action(page, "choices").click()
    action(page, "house-rules").click()


def start_game(page: Page, preset: str = "standard", level: str = "club", **options: Any) -> Any:
    """Make a table under these rules, as Play does, and sit down at it."""
    table = call(page, "NewTable", level=level, rules=Rules.preset(preset, **options).options())
    page.goto(f"{page.evaluate('location.origin')}/table/{table['id']}")
    wait_for_turn(page)
    return table["id"]


def wait_for_turn(page: Page, after: str | None = None) -> str:
    """Wait until the player is asked something, in a later revision if one is given.

    Returns the phase. The last trick plays itself, so it asks nothing.
    """
    asked = page.wait_for_function(
        """([ready, after]) => {
            const table = document.querySelector(ready);
            if (!table || table.dataset.revision === after) return false;
            const {phase} = table.dataset;
            return (phase !== "play" || table.querySelectorAll(".hand .card").length > 1) && phase;
        }""",
        arg=[READY, after],
        polling=20,
    )
    return str(asked.json_value())


def wait_until(page: Page, condition: Callable[[], T | None]) -> T:
    """Wait for what a route or a Wire learns. They hear only while Playwright is being called."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        page.evaluate("null")
    return found


def hold_request(page: Page, pattern: str) -> Callable[[], Route]:
    """Keep back the next such request. Returns a function that waits for it and gives its route."""
    held: dict[str, Route] = {}
    page.route(pattern, lambda route: held.update(route=route), times=1)
    return lambda: wait_until(page, lambda: held.get("route"))


def settle(page: Page) -> None:
    """Take the mouse away, and wait for whatever is moving to arrive."""
    # What lies under a resting mouse is raised or shaded only some time after it has come there.
    page.mouse.move(-1, -1)
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
            .filter(moving => moving.effect.getTiming().iterations !== Infinity)
            .map(moving => moving.finished))"""
    )


def revision(page: Page) -> str | None:
    return page.locator(".table").get_attribute("data-revision")


def press(page: Page, name: str) -> str:
    """Press a button that makes a move, and wait to be asked again."""
    before = revision(page)
    action(page, name).click()
    return wait_for_turn(page, before)


def play_card(page: Page, name: str) -> str:
    """Play a card with the mouse, declaring if that is offered, and wait to be asked again."""
    before = revision(page)
    card(page, name).click(position=EDGE)
    # An animated table draws the press in a task of its own, which this one follows.
    page.evaluate("scheduler.postTask(() => {}, {priority: 'user-blocking'})")
    if action(page, "declare").count():
        action(page, "declare").click()
    return wait_for_turn(page, before)


def part_with(page: Page, *names: str) -> str:
    for name in names:
        card(page, name).click(position=EDGE)
    return press(page, str(page.locator(".table").get_attribute("data-phase")))


def play_move(page: Page) -> str:
    """Make a simple move with the mouse: pass when allowed, and play the first card allowed."""
    phase = wait_for_turn(page)
    if phase == "play":
        return play_card(page, str(page.locator(PLAYABLE).first.get_attribute("data-card")))
    if phase in {"give", "discard"}:
        return part_with(page, *hand(page)[-2:])
    if phase == "auction":
        return press(page, "bid" if action(page, "pass").is_disabled() else "pass")
    names = {"dark": "look", "take": "take-1", "contract": "contract", "over": "next"}
    return press(page, names[phase])


def play_until(page: Page, wanted: str) -> None:
    phase = wait_for_turn(page)
    while phase != wanted:
        phase = play_move(page)


def play_deal(page: Page) -> None:
    """Play on to the deal's summary."""
    play_until(page, "over")


def lead_as_bidder(page: Page) -> None:
    """With the STRONG deck and timid opponents: win at 100, and be on lead to the first trick."""
    press(page, "bid")
    part_with(page, "JD", "9C")
    press(page, "contract")


def keep_notices(page: Page) -> None:
    """Until the page is reloaded, a toast or a speech bubble goes only when another replaces it."""
    page.evaluate(
        """() => {
            const set = setTimeout;
            const byNotice = () => /at (toast|Table.say) /.test(new Error().stack.split("\\n")[3]);
            window.setTimeout = (...given) => (byNotice() ? 0 : set(...given));
        }"""
    )


def stop_the_clock(page: Page) -> None:
    """From now on the page's pauses end only when a test winds the clock, or taps."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
