"""The table of the counting drill."""

from collections.abc import Mapping

from tysiac.app.games.solo import Solo
from tysiac.app.store.port import Below
from tysiac.game import Game
from tysiac.practice.fives import dealer_of, rules_to_practise
from tysiac.protocol.messages import Addon
from tysiac.table.state import TableState, Terms


class Drill(Solo):
    """One deal, which is in no list and is deleted once it has lain unused."""

    kind = "drill"
    one_deal = True
    in_history = False

    def set_up(self, wanted: Terms, game: Game) -> tuple[Terms, Game]:
        """A hint would give the count away. The player's place varies from deal to deal."""
        rules = rules_to_practise(game.rules)
        terms = wanted._replace(hints=False, take_backs=False)
        return terms, Game(rules, dealer_of(rules, wanted.seed))

    def addons(self, _state: TableState) -> list[Addon]:
        return ["drill"]

    @classmethod
    def expired(cls, long_ago: Below) -> Mapping[str, object]:
        return {"updated": long_ago}
