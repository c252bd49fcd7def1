"""Lessons on playing a contract."""

from tysiac.formats.themes import Theme
from tysiac.practice.course.model import LEFT, ME, RIGHT, Lesson, Scene, Task

CASH_ACES = Lesson.on(
    Theme.CASH_ACES,
    Scene(
        ("AS QS AC 10C KD QD QH", "AH QC AD 9D KC KS 10S", "10H KH 10D JD JC 9C JS"),
        ME,
        "bid 100, pass, pass, give 9H 9S, contract 120, AS, KS, JS",
        (
            Task("cash", "AC, 10C", "QC, 9C, 10C, KC, JC", cards="AS, AC 10C"),
            Task("then_declare", "marriage QD, marriage KD", "AD, JD", cards="KD QD"),
        ),
    ),
)
DECLARE_IN_TIME = Lesson.on(
    Theme.DECLARE_IN_TIME,
    Scene(
        ("KD QD JD AS 10C JC 9H", "AH JH AD 9D KC KS 9S", "10H KH QH 10D AC QS 10S"),
        ME,
        "bid 100, pass, pass, give 9C JS, contract 100, AS, 9S, JS",
        (Task("last_chance", "marriage QD, marriage KD", "AD, 10D", cards="AS, KD QD"),),
    ),
    Scene(
        ("KC QC 9C AH JH QD JS", "10H KH AD 10D AS 10S AC", "QH KD JD 10C JC KS 9S"),
        LEFT,
        "bid 100, pass, pass, give 9H 9D, contract 100, KH, 9H, AH",
        (Task("defender_declares", "marriage QC, marriage KC", "AC, JC", cards="AH, KC QC"),),
    ),
)
MARRIAGE_ORDER = Lesson.on(
    Theme.MARRIAGE_ORDER,
    Scene(
        ("AC 10C KC QC KH QH AS", "AH JH AD QD JC KS JS", "10H 9H 10D KD 9C 10S QS"),
        ME,
        "bid 100, pass, pass, give 9D 9S, contract 200, AS, JS, 9S",
        (
            Task(
                "first_marriage",
                "marriage QC, marriage KC",
                "JC, 9C, AC, 9D, QS, 10C, QD, KD, KC, KS, 10S",
                cards="AC 10C, KC QC, AH 10H",
                among="marriage QC, marriage KC, marriage QH, marriage KH",
            ),
            Task("second_marriage", "marriage QH, marriage KH", "AH, 9H", cards="KH QH"),
        ),
    ),
)
DRAW_TRUMPS = Lesson.on(
    Theme.DRAW_TRUMPS,
    Scene(
        ("AH 10H KH QH AS 10S KS", "JH 9H AD JD AC KC JC", "10D KD 10C QC QS JS 9S"),
        ME,
        "bid 100, pass, pass, give 9D 9C, contract 190, AS, 9D, 9S, marriage QH, 9H, QC",
        (Task("draw", "AH, 10H, KH", "JH, 9C", cards="AS, JH, 10S KS"),),
    ),
    Scene(
        ("AH 10H QD 9D AS QS JS", "KH AC 10C KC QC 9C 10S", "JH 9H KD JD JC KS 9S"),
        RIGHT,
        "bid 100, pass, bid 110, pass, give 10S 10D, contract 210, AC, JC, QD, "
        "marriage QC, JD, JS, 10C, KD, QS, KC, 10S, 10D, AD, 9S, 9D, marriage QH, 9H, AH",
        (Task("both_tricks", "10H", "KH, JH", cards="KH, AS, 10H"),),
    ),
)
KEEP_WINNER = Lesson.on(
    Theme.KEEP_WINNER,
    Scene(
        ("KH QH 9H AC 10C AS JS", "10H JH KD QC 9C KS 9S", "AH AD 10D QD JD KC 10S"),
        ME,
        "bid 100, pass, pass, give 9D QS, contract 160, AS, 9S, QS, marriage QH, 10H, AH, AD",
        (
            Task("trump_low", "9H", "9D", cards="KH, AH 10H, JH, 9H"),
            Task("last_trump", "KH", "JH, JD", cards="JH, KH, AC 10C"),
        ),
    ),
)
DRIVE_OUT = Lesson.on(
    Theme.DRIVE_OUT,
    Scene(
        ("10S KS JS AH 10H AD AC", "KH 9H KD JD QC AS QS", "QH JH 10D QD 10C KC JC"),
        ME,
        "bid 100, pass, pass, give 9D 9C, contract 100",
        (
            Task(
                "drive",
                "KS",
                "AS, 9C, JD, QD, AD",
                cards="AS, 10S, KS, QS",
                among="10S, KS, JS, 9S",
            ),
            Task("promoted", "10S", "QS, JC", cards="AD, QS, 10S, JS 9S", among="10S, JS, 9S"),
        ),
    ),
)
