"""The position on each theme's page. The catalogues describe them, under `themes`."""

from typing import NamedTuple

from tysiac.coach.replay import steps
from tysiac.deal import Deal
from tysiac.formats.themes import Theme
from tysiac.moves import Move
from tysiac.protocol.themes import ThemePage
from tysiac.record import loads


class Problem(NamedTuple):
    """Part of a deal, as in a record, and two moves for the player, who is first of three."""

    hands: tuple[str, str, str]
    dealer: int
    """Counted from 1, so the player opens the auction when this is 3."""
    moves: str
    better: str
    worse: str
    heading: str = ""

    def deal(self) -> Deal:
        hands = (f"hand {place}: {cards}" for place, cards in enumerate(self.hands, 1))
        lines = self.heading, f"dealer: {self.dealer}", "deal", *hands, "musik: ?", self.moves
        return loads("\n".join(lines)).deals[-1]


PROBLEMS = {
    Theme.COUNT_BEFORE_BIDDING: Problem(
        ("KS QS AD 9D JH 9H JC", "AH 10H KD JD QC 9C JS", "KH QH 10D AC 10C KC 9S"),
        dealer=2,
        moves="bid 100",
        better="pass",
        worse="bid 110",
    ),
    Theme.BID_GOOD_HAND: Problem(
        ("KD QD AC 10C JH JS 9S", "AH 10H JD 9D QC 9C KS", "KH QH AD 10D KC JC QS"),
        dealer=2,
        moves="bid 100",
        better="bid 110",
        worse="pass",
    ),
    Theme.PASS_AND_DEFEND: Problem(
        ("AH KH AD QD AC KS QS", "10H 10C KC QC JC 9C AS", "QH JH 10D KD JD 10S JS"),
        dealer=3,
        moves="bid 100, bid 120, pass",
        better="pass",
        worse="bid 130",
    ),
    Theme.COUNT_BEFORE_RAISING: Problem(
        ("AH KH QH AC 9D JS 9S", "10H JH AD KD QC 9C KS", "9H 10D QD KC JC AS QS"),
        dealer=3,
        moves="bid 100, pass, pass, give 9D JD",
        better="contract 140",
        worse="contract 160",
    ),
    Theme.NAME_FULL_VALUE: Problem(
        ("AD 10D KD QD AS 10S JH", "AH QH 9D 10C KS JS 9S", "10H KH JD KC QC JC QS"),
        dealer=3,
        moves="bid 100, pass, pass, give 9H 9C",
        better="contract 170",
        worse="contract 120",
    ),
    Theme.WHEN_TO_CONCEDE: Problem(
        ("KH JH QD 9D 10C JC JS", "AH 10H KD JD QC AS QS", "QH AD 10D AC KC 10S 9S"),
        dealer=3,
        moves="bid 100, pass, pass",
        better="concede",
        worse="give 9D 9C",
        heading="rules: concede=bomba",
    ),
    Theme.HALF_MARRIAGE: Problem(
        ("AC KC QC QH JD JS 9S", "AH KH JH 10D QD JC KS", "10H 9H AD KD 10C AS QS"),
        dealer=3,
        moves="bid 100, pass, pass",
        better="give JD 9D",
        worse="give QH 9D",
    ),
    Theme.KEEP_MARRIAGE: Problem(
        ("10H KH QH AD KD 10C KC", "10D JD AC QC JC QS 9S", "AH JH 9H QD AS 10S KS"),
        dealer=2,
        moves="bid 100, pass, pass, give JS 9D, contract 100, AS JS 9S, 10S",
        better="KD",
        worse="QH",
    ),
    Theme.KEEP_LENGTH: Problem(
        ("AS 10S JS 9S AH 10H AD", "KH 10D QD JD QC KS QS", "QH 9H KD AC 10C KC 9C"),
        dealer=3,
        moves="bid 100, pass, pass",
        better="give JC 9D",
        worse="give 9S 9D",
    ),
    Theme.MAKE_VOID: Problem(
        ("KD QD JD 9D AS JH 9H", "AH QH 10D AC 10S QS JS", "10H KH AD 10C KC QC KS"),
        dealer=3,
        moves="bid 100, pass, pass",
        better="give JH 9H",
        worse="give 9C 9H",
    ),
    Theme.WIN_BEFORE_DECLARING: Problem(
        ("KH QH JH AC 10D JD 9S", "AH 9H AD QD KC JC KS", "10H KD 10C QC AS 10S QS"),
        dealer=3,
        moves="bid 100, pass, pass, give 9D 9C, contract 110",
        better="AC",
        worse="9S",
    ),
    Theme.DECLARE_IN_TIME: Problem(
        ("KD QD JD AS 10C JC 9H", "AH JH AD 9D KC KS 9S", "10H KH QH 10D AC QS 10S"),
        dealer=3,
        moves="bid 100, pass, pass, give 9C JS, contract 100, AS 9S JS",
        better="marriage QD",
        worse="JD",
    ),
    Theme.MARRIAGE_ORDER: Problem(
        ("AC 10C KC QC KH QH AS", "AH JH AD QD JC KS JS", "10H 9H 10D KD 9C 10S QS"),
        dealer=3,
        moves="bid 100, pass, pass, give 9D 9S, contract 200, AS JS 9S",
        better="marriage QC",
        worse="marriage QH",
    ),
    Theme.CASH_ACES: Problem(
        ("AS QS AC 10C KD QD QH", "AH JH AD 9D KC KS 10S", "10H KH 10D JD JC 9C JS"),
        dealer=3,
        moves="bid 100, pass, pass, give 9H 9S, contract 120, AC KC 9C",
        better="10C",
        worse="marriage QD",
    ),
    Theme.DRAW_TRUMPS: Problem(
        ("AH 10H KH QH AS 10S KS", "JH 9H AD JD AC KC JC", "10D KD 10C QC QS JS 9S"),
        dealer=3,
        moves="bid 100, pass, pass, give 9D 9C, contract 190, AS 9D 9S, marriage QH 9H QC",
        better="AH",
        worse="10S",
    ),
    Theme.MIND_TRUMPS: Problem(
        ("AH AD QD AC 10C 9C JS", "10H 9H KC QC JC 10S QS", "KH QH 10D KD JD AS KS"),
        dealer=2,
        moves=(
            "bid 100, pass, pass, give 9S 9D, contract 140, "
            "AS 9S QS, marriage QH AH 9H, AC JC JH, JD AD 9D"
        ),
        better="JS",
        worse="10C",
    ),
    Theme.DRIVE_OUT: Problem(
        ("10S KS JS AH 10H AD AC", "KH 9H KD JD QC AS QS", "QH JH 10D QD 10C KC JC"),
        dealer=3,
        moves="bid 100, pass, pass, give 9D 9C, contract 100",
        better="KS",
        worse="AC",
    ),
    Theme.KEEP_ENTRY: Problem(
        ("KH QH JH AC 10D QD JD", "AH 10C QC 10S KS JS 9S", "10H AD KD KC JC AS QS"),
        dealer=1,
        moves="bid 100, pass, pass, give 9S 9D, contract 100, JS AS",
        better="10D",
        worse="AC",
    ),
    Theme.GUARD_TEN: Problem(
        ("10D 9D KH JH QC JC 9C", "10H QH KD JD 10C QS JS", "AH AD QD AC AS 10S KS"),
        dealer=2,
        moves="bid 100, pass, bid 110, bid 120, pass, give 9H 9S, contract 120, AS",
        better="9C",
        worse="9D",
    ),
    Theme.FEED_PARTNER: Problem(
        ("9D AC 10C QC KS JS 9S", "10H KH QH JH JC 10S QS", "AH 9H 10D KD QD KC 9C"),
        dealer=1,
        moves="bid 100, pass, pass, give JH JC, contract 150, AS 9H 9S, 10S 9C JS, marriage QH AH",
        better="10C",
        worse="9D",
    ),
    Theme.BREAK_MARRIAGE: Problem(
        ("AH 10H JH AD QD QC KS", "KH QH 10D KD AC 10C AS", "9H JD KC JC 10S QS JS"),
        dealer=1,
        moves="bid 130, pass, pass, give 9C 9S, contract 130, KD JD AD",
        better="AH",
        worse="9S",
    ),
    Theme.KEEP_LEAD: Problem(
        ("AS JS AC 10C KC 9H JD", "KH QH 10H 10S KS KD QC", "AH AD 10D JH JC QS 9S"),
        dealer=1,
        moves="bid 100, bid 110, pass, bid 130, pass, give 9C 9D, contract 130, QD AD 9D, 9S",
        better="AS",
        worse="JS",
    ),
    Theme.GIVE_CHEAPLY: Problem(
        ("10S QS AD JD KH JH JC", "10H QH KD QD QC JS 9S", "AH 10D AC 10C KC AS KS"),
        dealer=2,
        moves="bid 100, pass, pass, give 9H 9D, contract 100, AS",
        better="QS",
        worse="10S",
    ),
    Theme.KEEP_WINNER: Problem(
        ("KH QH 9H AC 10C AS JS", "10H JH KD QC 9C KS 9S", "AH AD 10D QD JD KC 10S"),
        dealer=3,
        moves="bid 100, pass, pass, give 9D QS, contract 160, AS 9S QS, marriage QH 10H AH, AD",
        better="9H",
        worse="KH",
    ),
    Theme.WATCH_SCORE: Problem(
        ("KD QD AS 10S JH 9H 9C", "AH 10H JD 9D JC KC JS", "KH QH AD 10D AC 10C KS"),
        dealer=3,
        moves="bid 100, pass, pass, give 9H 9C",
        better="contract 120",
        worse="contract 110",
        heading="scores: 880, 790, 850",
    ),
}


def pages() -> list[ThemePage]:
    return [_page(theme, problem) for theme, problem in PROBLEMS.items()]


def _page(theme: Theme, problem: Problem) -> ThemePage:
    first, *_, last = steps(problem.deal(), 0)
    return ThemePage(theme, (first, last), Move.parse(problem.better), Move.parse(problem.worse))
