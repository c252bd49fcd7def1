"""Lessons on bidding."""

from tysiac.formats.themes import Theme
from tysiac.practice.course.model import LEFT, ME, RIGHT, Lesson, Scene, Task

COUNT_BEFORE_BIDDING = Lesson.on(
    Theme.COUNT_BEFORE_BIDDING,
    Scene(
        ("QH JH 10D 9D 10S JS 9S", "AH AD KD 10C QC 9C QS", "10H 9H QD AC KC AS KS"),
        RIGHT,
        "bid 100",
        (
            Task(
                "nothing",
                "pass",
                cards="10D 10S",
                among="pass, bid 110",
                rules=("jumps", "steps"),
            ),
        ),
    ),
    Scene(
        ("10H KH QD KC KS JS 9S", "9H 10D KD 9D AC 10S QS", "AH QH JH AD 10C JC AS"),
        LEFT,
        "bid 100, bid 110",
        (Task("halves", "pass", cards="KH QD KC KS", among="pass, bid 120", rules=("concede",)),),
    ),
)
BID_GOOD_HAND = Lesson.on(
    Theme.BID_GOOD_HAND,
    Scene(
        ("KD QD AC 10C JH JS 9S", "AH 10H JD 9D QC 9C KS", "KH QH AD 10D KC JC QS"),
        RIGHT,
        "bid 100",
        (Task("good_hand", "bid 110", cards="AC 10C, KD QD", among="pass, bid 110"),),
    ),
    Scene(
        ("AH KH QH AS 10S JD 9C", "10H 9H AD 10D KC QC JS", "KD QD AC 10C JH KS 9S"),
        ME,
        "bid 100, bid 110, bid 120",
        (
            Task(
                "go_on",
                "bid 130",
                cards="AH AS 10S, KH QH",
                among="pass, bid 130",
                rules=("limit",),
            ),
        ),
    ),
)
PASS_AND_DEFEND = Lesson.on(
    Theme.PASS_AND_DEFEND,
    Scene(
        ("AH AD 9D 9C 10S KS QS", "KH QH JH 10D JD KC JS", "10H 9H QD AC JC AS 9S"),
        ME,
        "bid 100, bid 120, pass",
        (Task("let_them", "pass", cards="AH AD, KS QS", among="pass, bid 130"),),
    ),
    Scene(
        ("AH JH 9H AD AC 9C 10S", "QH 10D KD 10C QC AS QS", "10H 9D KC JC KS JS 9S"),
        LEFT,
        "bid 100, bid 110",
        (Task("three_aces", "pass", cards="AH AD AC", among="pass, bid 120"),),
    ),
)
