"""Lessons on defending."""

from tysiac.formats.themes import Theme
from tysiac.practice.course.model import LEFT, RIGHT, Lesson, Scene, Task

MIND_TRUMPS = Lesson.on(
    Theme.MIND_TRUMPS,
    Scene(
        ("AH AD QD AC 10C 9C JS", "10H 9H KC QC JC 10S QS", "KH QH 10D KD JD AS KS"),
        RIGHT,
        "bid 100, pass, pass, give 9S 9D, contract 140, "
        "AS, 9S, QS, marriage QH, AH, 9H, AC, JC, JH, JD, AD, 9D",
        (Task("no_clubs", "JS, QD", "10S, KS", cards="AC, KH, 10C"),),
    ),
    Scene(
        ("AH 9H AD JD 9D JS 9S", "10H KH QD 10C AS KS QS", "QH JH AC KC QC JC 9C"),
        RIGHT,
        "bid 100, pass, pass, give 10D 10S, contract 110, "
        "AC, 9S, 10C, marriage KC, JS, QD, JC, 9H, KS, QC, 9D, QS, KD, AD, 10S",
        (Task("cheap_lead", "JD", cards="9C, AH 10D, JD"),),
    ),
)
GUARD_TEN = Lesson.on(
    Theme.GUARD_TEN,
    Scene(
        ("10D 9D KH JH QC JC 9C", "10H QH KD JD 10C QS JS", "AH AD QD AC AS 10S KS"),
        RIGHT,
        "bid 100, pass, pass, give 9H 9S, contract 120, AS",
        (
            Task("guard", "9C, JC, QC, 9H, JH, KH", "9S, AD", cards="AS, 9D, 10D, AD"),
            Task("under_the_ace", "9D", "JD", cards="AD, 9D, 10D"),
        ),
    ),
)
FEED_PARTNER = Lesson.on(
    Theme.FEED_PARTNER,
    Scene(
        ("9D AC 10C QC KS JS 9S", "10H KH QH JH JC 10S QS", "AH 9H 10D KD QD KC 9C"),
        LEFT,
        "bid 100, pass, pass, give JH JC, contract 150, AS, 9H, 9S, 10S, 9C, JS, marriage QH, AH",
        (Task("feed", "10C", cards="AH, 10C, AC"),),
    ),
    Scene(
        ("10H JH 9H 10D 9D AC JC", "AH QH 10C QC AS KS 9S", "KH AD KD 9C 10S QS JS"),
        LEFT,
        "bid 100, pass, pass, give JD 9S, contract 100, AH, KH, 9H, marriage QC, 9C, AC, "
        "9S, KS, 10S, QS, JC, AS, 10H, QH, JD, JH, KC, JS, QD, AD",
        (Task("bank", "10D", cards="AD, 10D, 10C"),),
    ),
)
KEEP_LEAD = Lesson.on(
    Theme.KEEP_LEAD,
    Scene(
        ("AS JS AC 10C KC 9H JD", "KH QH 10H 10S KS KD QC", "AH AD 10D JH JC QS 9S"),
        LEFT,
        "bid 100, bid 110, pass, bid 130, pass, give 9C 9D, contract 130, QD, AD, 9D, 9S",
        (
            Task("rise", "AS", "KS", cards="9S, JS, AS"),
            Task("run", "AC, 10C, KC", "QC, 9C", cards="AC 10C KC"),
        ),
    ),
)
KEEP_ENTRY = Lesson.on(
    Theme.KEEP_ENTRY,
    Scene(
        ("KH QH JH AC 10D QD JD", "AH 10C QC 10S KS JS 9S", "10H AD KD KC JC AS QS"),
        LEFT,
        "bid 100, pass, pass, give 9C 9D, contract 100, JS, AS",
        (
            Task("entry", "10D, QD, JD, 9D", "JC, AC, QC", cards="AS, KH QH, AC, JH"),
            Task("reward", "marriage QH, marriage KH", "AH, 10H", cards="AC, KH QH"),
        ),
    ),
)
BREAK_MARRIAGE = Lesson.on(
    Theme.BREAK_MARRIAGE,
    Scene(
        ("AH 10H JH AD QD QC KS", "KH QH 9H 10D KD AC 10C", "AS JD KC JC 10S QS JS"),
        LEFT,
        "bid 100, bid 110, pass, bid 130, pass, give 9C 9S, contract 130, KD, JD, AD",
        (
            Task("which_suit", "AH, 10H", "9H, JS", cards="QD QC KS, KH QH, 9H"),
            Task("once_more", "10H, JH", "QH, 9C", cards="9H, KH QH, QH"),
        ),
    ),
)
