"""Lessons for someone who has never played."""

from tysiac.formats.themes import Theme
from tysiac.practice.course.model import LEFT, Lesson, Scene, Task

TRICKS = Lesson(
    "tricks",
    (Theme.GIVE_CHEAPLY,),
    (
        Scene(
            ("10D JD 10S 9S 9C JH QH", "AD KS AS KD KH AH QC", "9D JS QD 10C KC QS 10H"),
            LEFT,
            "bid 100, pass, pass, give 9H JC, contract 100, AD, 9D",
            (
                Task("follow", "JD", "KS, JS", cards="AD, JD, 10D"),
                Task("beat", "10S", cards="KS, 10S, JS", rules=("head", "follow")),
                Task("lead", "10D", "KD, QD", cards="AD, 10D"),
            ),
        ),
    ),
    rules=("pack",),
)
MARRIAGES = Lesson(
    "marriages",
    (Theme.KEEP_MARRIAGE,),
    (
        Scene(
            ("KH QH 9H AD JD JC 9C", "AS 10S KS AH KD 10D AC", "10H JH QD 9D 10C QS JS"),
            LEFT,
            "bid 100, pass, pass, give 9S QC, contract 100, AS, JS",
            (
                Task("spare", "9C, JC, QC, JD", "KD, 9D", cards="KH QH, AD, 9H"),
                Task("get_in", "AD", cards="AD", rules=("declare_first", "declare_later")),
                Task(
                    "declare",
                    "marriage QH, marriage KH",
                    "AH, JH, 10S, QS",
                    cards="QH, AH",
                    rules=("trumps",),
                ),
                Task("trump", "KH, 9H", cards="10S", rules=("trumping",)),
            ),
        ),
    ),
    rules=("marriage",),
)
