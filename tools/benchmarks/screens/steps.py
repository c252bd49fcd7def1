"""What a player does, each timed in the page, in milliseconds."""

import statistics
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from playwright.sync_api import Page

from tools.benchmarks.screens.years import PAD, WHOLE, day_of
from tools.harness import driver
from tysiac.formats.challenge_link import day_code_of
from tysiac.formats.progress import DealScore, Five, FiveDeal, Playing

Timed = Iterator[tuple[str, float]]

TIMES = 3
_OPEN = """async ([path, shown]) => {
    const {src} = document.querySelector("script[type=module]");
    const {navigate} = await import(new URL("core/router.js", src));
    const start = performance.now();
    navigate(path);
    while (!document.querySelector(`main:not([inert]) :is(${shown}, .failure)`))
        await new Promise((again) => setTimeout(again, 2));
    if (document.querySelector(".failure")) throw new Error(document.body.innerText);
    return performance.now() - start;
}"""
_ASK = """async ([name, request]) => {
    const {src} = document.querySelector("script[type=module]");
    const {call} = await import(new URL("core/api.js", src));
    const start = performance.now();
    const answer = await call(name, request);
    return [performance.now() - start, answer];
}"""
_NO_PAUSES = """async () => {
    const {src} = document.querySelector("script[type=module]");
    (await import(new URL("core/settings/settings.js", src))).setSetting("speed", "instant");
}"""
# From a press until the table shows the next revision.
_WATCH = """() => {
    window.waits = [];
    let since = null;
    addEventListener("pointerup", () => { since = performance.now() }, true);
    new MutationObserver(() => {
        if (since !== null) waits.push(performance.now() - since);
        since = null;
    }).observe(document.body, {subtree: true, attributeFilter: ["data-revision"]});
}"""
SCREENS = {
    "first screen": ("/", "[data-action=choices]"),
    "history": ("/history", ".games"),
    "statistics": ("/history?tab=statistics", ".statistics"),
    "ladder": ("/ladder", "h1"),
    "a rung": ("/ladder/club", "h1"),
    "Today": ("/today", "h1"),
    "the daily five, with the family's table": ("/daily", ".calendar"),
    "challenges": ("/challenge", "h1"),
    "puzzles": ("/puzzles", "h1"),
    "the next puzzle, or own mistake": ("/puzzles/next", "[data-action=give-up]"),
    "the course": ("/learn", "h1"),
    "Ask": ("/ask", "h1"),
    "score pads": ("/pad", "h1"),
    "one phone": ("/one-phone", "h1"),
}
ASKED_OFTEN = "GetHome", "GetAchievements", "GetOpponents", "GetRating", "GetUngraded"


class Player:
    """Each figure is the median of a few, unless the step can be taken only once."""

    def __init__(self, page: Page, now: float) -> None:
        self._page, self._now, self._today = page, now, day_of(now)

    def open(self, path: str, shown: str) -> float:
        return float(self._page.evaluate(_OPEN, [path, shown]))

    def ask(self, name: str, /, **request: object) -> tuple[float, Any]:
        took, answer = self._page.evaluate(_ASK, [name, request])
        return took, answer

    def usual(self, name: str, /, **request: object) -> float:
        return statistics.median(self.ask(name, **request)[0] for _ in range(TIMES))

    def everything(self, *, with_friends: bool) -> Timed:
        self._page.evaluate(_NO_PAUSES)
        self.ask("ChangeSettings", changes={"sound": False})
        for name in (*ASKED_OFTEN, "GetSettings"):
            yield f"`{name}`", self.usual(name)
        yield "changing a setting", self.usual("ChangeSettings", changes={"sound": False})
        yield "statistics, for the first time", self.open(*SCREENS["statistics"])
        for title, screen in SCREENS.items():
            yield title, statistics.median(self.open(*screen) for _ in range(TIMES))
        yield "history, from its 300th game", self.usual("GetHistory", offset=300)
        yield from self._game()
        yield from self._practice()
        yield from self._at_a_real_table()
        if with_friends:
            took, table = self.ask("NewTable", kind="friends", name="Ola")
            yield "a new table of friends", took + self.open(f"/table/{table['id']}", "h1")

    def _start(self, name: str, /, **request: object) -> tuple[float, str]:
        took, table = self.ask(name, **request)
        return took + self.open(f"/table/{table['id']}", ".hand .card"), table["id"]

    def _game(self) -> Timed:
        page, starts = self._page, [self._start("NewTable") for _ in range(TIMES)]
        yield "a new game, until the cards are in hand", statistics.median(t for t, _ in starts)
        table = starts[-1][1]
        driver.wait_for_turn(page)
        ply = len(driver.snapshot(page)["game"]["history"])
        yield "a hint", self.usual("GetHint", table=table, deal=1, ply=ply)
        page.evaluate(_WATCH)
        driver.play_deal(page)
        yield "a move", statistics.median(page.evaluate("waits"))
        yield "a deal's end, until it is graded", self.ask("GetGrades", game=table, deal=1)[0]
        yield "the rating after a game", self.usual("GetRatingChange", game=table)
        self.open("/trust", "h1")
        games = self.ask("GetHistory")[1]["games"]
        longest = max(games[:WHOLE], key=lambda game: game["deals"])["id"]
        yield "a review's outline", self.usual("GetOutline", game=longest)
        yield (
            "a review's deal",
            sum(self.usual(n, game=longest, deal=1) for n in ("GetSteps", "GetGrades")),
        )
        yield "deleting a game", self.ask("DeleteGame", game=longest)[0]

    def _practice(self) -> Timed:
        five = f"{self._today}.standard"
        yield (
            "a deal of the daily five",
            self._start("PlayFive", five=five, deal=1, today=self._today)[0],
        )
        took, rung = self.ask("StartRung", opponent="club", rules={})
        yield (
            "starting a rung",
            took + self._start("PlayFive", five=rung["id"], deal=1, today="")[0],
        )
        yield "the drill", self._start("NewTable", kind="drill")[0]
        self.open("/trust", "h1")
        yield "a new challenge", self.usual("NewChallenge")
        deal = FiveDeal(Playing((), DealScore("made", 0, 100, 100, 70)), 0)
        shared = Five(five, {}, "1", self._now, self._today, deals=(deal,))
        code = day_code_of(shared, "Jan", ["zzzzzzzz"], self._now)
        yield "opening a shared day", self.usual("OpenChallenge", code=code)
        yield "answering a puzzle", self.usual("AnswerPuzzle", puzzle="7")
        lesson = self.ask("GetCourse")[1]["chapters"][1]["steps"][0]["name"]
        yield "finishing a lesson", self.usual("FinishLesson", lesson=lesson)

    def _at_a_real_table(self) -> Timed:
        real = {"rules": {}, "dealer": 2, "entries": ["AH", "10H", "KH", "QH", "AS", "9C", "JD"]}
        yield "Ask's advice", self.usual("GetAdvice", real=real)
        shorter = asdict(replace(PAD, rows=PAD.rows[:-1]))
        pad = self.ask("NewPad", key="timed", pad=shorter)[1]["id"]
        revision = self.ask("GetPad", id=pad)[1]["revision"]
        yield (
            "writing in a score pad",
            self.ask("SavePad", id=pad, revision=revision, pad=asdict(PAD))[0],
        )
        people = {"kind": "one_phone", "name": "Ola", "others": ["Jan", None]}
        took, table = self.ask("NewTable", **people)
        yield "a new game on one phone", took + self.open(f"/table/{table['id']}", ".table")
