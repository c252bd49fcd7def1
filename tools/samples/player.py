"""A player who uses every feature that stores something, by the page's own requests and sockets."""

from functools import partial
from typing import Any

from playwright.sync_api import Page

from tools.harness import driver
from tysiac import Rules

GRANDMA = Rules.preset("russian", target=1001, fine=100)
# Makes the first legal move each time. It stops when so many deals are over or, if it is to go
# `on`, at its first card of the next.
_PLAY = """async ({table, deals, on}) => {
    const {src} = document.querySelector("script[type=module]");
    const {connect} = await (await import(new URL("core/api.js", src))).hostTransport;
    window.played = new Promise((resolve, reject) => {
        let answered;
        const socket = connect(table, ({type, reason, revision, seat, game, phone}) => {
            if (type === "refused" && reason !== "stale") reject(new Error(reason));
            if (type !== "view" || !game || answered === `${revision} ${seat}`) return;
            answered = `${revision} ${seat}`;
            const send = command => socket.send({revision, command});
            const stop = () => (socket.close(), resolve());
            if (game.phase === "over")
                game.winner !== null || (game.deal >= deals && !on) ? stop() : send({type: "next"});
            else if (phone?.curtain) send({type: "look", seat: phone.curtain.seat});
            else if (game.legal.length === 0) return;
            else if (game.deal > deals && game.phase === "play") stop();
            else send({type: "move", move: game.legal[0]});
        }, () => reject(new Error("dropped")));
    });
}"""


class Player:
    """`day` is today."""

    def __init__(self, page: Page, name: str, day: str) -> None:
        self.page, self.name, self.day = page, name, day
        self.call = partial(driver.call, page)
        self.in_play: list[str] = []
        """The tables that were left in mid-deal."""
        page.goto("/rules")  # It grades nothing in the background.

    def sit(self, table: str, deals: int = 1, *, on: bool = False) -> None:
        self.page.evaluate(_PLAY, {"table": table, "deals": deals, "on": on})

    def play(self, table: str, deals: int = 1, *, on: bool = False) -> str:
        self.sit(table, deals, on=on)
        self.page.evaluate("played")
        if on:
            self.in_play.append(table)
        return table

    def new_table(self, rules: Rules, **wishes: Any) -> str:
        return str(self.call("NewTable", rules=rules.options(), **wishes)["id"])

    def five_table(self, five: str, deal: int) -> str:
        return str(self.call("PlayFive", five=five, deal=deal, today=self.day)["id"])

    def play_five(self, five: str, deals: int) -> None:
        for deal in range(1, deals + 1):
            self.play(self.five_table(five, deal))
            self.call("CompareFive", five=five, deal=deal)

    def play_today(self) -> str:
        """Gives the code of the link that shares it."""
        self.play_five(f"{self.day}.polish", 1)
        return str(self.call("ShareDay", five=f"{self.day}.polish", name=self.name))

    def use_everything(self) -> None:
        self.call("ChangeSettings", changes={"language": "uk", "talk": False})
        self.call("KeepRules", name="У бабусі", rules=GRANDMA.options())
        self._games()
        self._practice()
        self._pad()

    def _games(self) -> None:
        whole = self.play(self.new_table(Rules(players=2, target=500), opponents=["stubborn"]), 99)
        for deal in (1, 2, 3):
            self.call("GetGrades", game=whole, deal=deal)
        self.call("Forget")
        self.play(self.new_table(GRANDMA, opponents=["champion", "gambler"]), 2, on=True)
        family = {"name": self.name, "others": ["Бабуся", None], "opponents": ["casual"]}
        self.play(self.new_table(Rules.preset("polish"), kind="one_phone", **family))

    def _practice(self) -> None:
        rules = Rules().options()
        self.call("FinishLesson", lesson="tricks")
        puzzle = self.call("GetCoursePuzzle", chapter="basics", place=1, rules=rules)
        self.call("AnswerPuzzle", puzzle=puzzle)
        self.play_five(self.call("StartRung", opponent="beginner", rules=rules)["id"], 5)
        rung = self.call("StartRung", opponent="gambler", rules=rules)["id"]
        self.play_five(rung, 1)
        self.play(self.five_table(rung, 2), 0, on=True)

    def _pad(self) -> None:
        row = {"dealer": 0, "bidder": 1, "contract": 125, "cards": [33, 70, 17]}
        pad = {"names": ["Оля", "Jan", "Zosia"], "rules": GRANDMA.options(), "dealer": 0}
        made = self.call("NewPad", key="sample", pad={**pad, "rows": [row]})["id"]
        corrected = {**pad, "rows": [{**row, "marriages": {"C": 1}}]}
        revision = self.call("GetPad", id=made)["revision"]
        self.call("SavePad", id=made, revision=revision, pad=corrected)
