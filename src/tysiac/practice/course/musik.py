"""Lessons on the gifts, on naming the contract, and on the end of the game."""

from tysiac.formats.themes import Theme
from tysiac.practice.course.model import ME, Lesson, Scene, Task

_WON = "bid 100, pass, pass"
_AMOUNTS = "contract 100, contract 140, contract 170, contract 200"

HALF_MARRIAGE = Lesson.on(
    Theme.HALF_MARRIAGE,
    Scene(
        ("AC KC QC QH JD JS 9S", "AH KH JH 10D QD JC KS", "10H 9H AD KD 10C AS QS"),
        ME,
        _WON,
        (
            Task(
                "lone_queen",
                "give JD 9D",
                cards="QH, KH, JD 9D",
            ),
        ),
    ),
    Scene(
        ("AC KC QC KH JS JD 9D", "AH QH 9H KD 10C AS KS", "10H JH AD QD JC 10S QS"),
        ME,
        _WON,
        (Task("lone_king", "give JS 9S", cards="KH, QH, JS 9S"),),
    ),
)
KEEP_LENGTH = Lesson.on(
    Theme.KEEP_LENGTH,
    Scene(
        ("AS 10S JS 9S AH 10H AD", "KH 10D QD JD QC KS QS", "QH 9H KD AC 10C KC 9C"),
        ME,
        _WON,
        (
            Task(
                "long_suit",
                "give JC 9D",
                "contract 100, AS, QS, 9C, 10S, KS, 9D",
                cards="JS 9S, AS 10S, JC 9D",
            ),
            Task("small_winner", "JS", "JD, KC", cards="JS, JH, KH QH", among="JS, JH"),
        ),
    ),
)
NAME_FULL_VALUE = Lesson.on(
    Theme.NAME_FULL_VALUE,
    Scene(
        ("AD 10D KD QD AS 10S JH", "AH QH 9D 10C KS JS 9S", "10H KH JD KC QC JC QS"),
        ME,
        f"{_WON}, give 9H 9C",
        (Task("raise", "contract 170", cards="JH, KD QD", among=_AMOUNTS),),
    ),
    Scene(
        ("AH KH QH AC 9D JS 9S", "10H JH AD KD QC 9C KS", "9H 10D QD KC JC AS QS"),
        ME,
        f"{_WON}, give 9D JD",
        (Task("enough", "contract 140", cards="AH AC 10C, KH QH", among=_AMOUNTS),),
    ),
    also=(Theme.COUNT_BEFORE_RAISING,),
)
WATCH_SCORE = Lesson.on(
    Theme.WATCH_SCORE,
    Scene(
        ("KD QD AS 10S JH 9H 9C", "AH 10H JD 9D JC KC JS", "KH QH AD 10D AC 10C KS"),
        ME,
        f"{_WON}, give 9H 9C",
        (
            Task(
                "for_the_game",
                "contract 120",
                cards="AS 10S, KD QD",
                among="contract 100, contract 120, contract 140",
                rules=("barrel",),
            ),
        ),
        (880, 790, 750),
    ),
    Scene(
        ("KD QD JH 9H JC AS 9S", "AH 10H KH 9D AD 10D JD", "QH AC 10C KC QC 9C 10S"),
        ME,
        "bid 100, pass, bid 120",
        (Task("block", "bid 130", cards="AS, KD QD", among="pass, bid 130"),),
        (750, 600, 880),
    ),
)
