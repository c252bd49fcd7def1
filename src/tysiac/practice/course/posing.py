"""A lesson as the page gets it: under the learner's rules, and with the details of its words."""

from contextlib import suppress
from dataclasses import replace

from tysiac.cards import MARRIAGES, Card, Rank
from tysiac.coach.replay import seen_steps
from tysiac.moves import Move
from tysiac.practice.course.model import ME, Lesson, Scene, Task
from tysiac.protocol.course import CourseLesson, CourseScene, CourseTask
from tysiac.protocol.explanations import Phrase
from tysiac.refusals import IllegalMove, Refusal, Why
from tysiac.rules import PRESETS, Rules, declared_options
from tysiac.view import View, view_of

# Options that change no best move at the start of a game.
_HARMLESS_GROUPS = ("redeals", "fines", "barrel")
_HARMLESS = ("target", "five_rounds_down", "sitter_scores")


def posed(lesson: Lesson, own: Rules) -> CourseLesson:
    rules = rules_for(lesson, own)
    scenes = [_scene(scene, rules) for scene in lesson.scenes]
    return {"rules": rules.options(), "paragraphs": lesson.rules, "scenes": scenes}


def rules_for(lesson: Lesson, own: Rules) -> Rules:
    """The learner's own, for three, if the lesson holds under them, and else the nearest preset."""
    rules = replace(own, players=3)
    preset, changes = rules.nearest_preset()
    near_the_end = any(any(scene.scores) for scene in lesson.scenes)
    if all(_is_safe(name, rules, near_the_end) for name in changes):
        with suppress(IllegalMove):
            for scene in lesson.scenes:
                list(scene.positions(rules))
            return rules
    return Rules.preset(preset)


def _is_safe(option: str, rules: Rules, near_the_end: bool) -> bool:
    """Every lesson holds under every preset, so a value that one of them has is safe."""
    harmless = option in _HARMLESS or declared_options()[option]["group"] in _HARMLESS_GROUPS
    known = (getattr(Rules.preset(name), option) for name in PRESETS)
    return (harmless and not near_the_end) or getattr(rules, option) in known


def _scene(scene: Scene, rules: Rules) -> CourseScene:
    *before, end = scene.positions(rules)
    tasks = [_task(task, view_of(at, ME)) for task, at in zip(scene.tasks, before, strict=True)]
    return {"scores": scene.scores, "steps": seen_steps(end, ME), "tasks": tasks}


def _task(task: Task, view: View) -> CourseTask:
    details = _details(task, view)
    ask, retry, why = (
        Phrase(f"course.task.{task.key}.{part}", details) for part in ("ask", "retry", "why")
    )
    return {
        "made": len(view.history),
        "choices": task.choices(view),
        "right": task.right_moves(),
        "forbidden": _forbidden(view) if view.trick else {},
        "ask": ask,
        "retry": retry,
        "why": why,
        "rules": task.rules,
    }


def _details(task: Task, view: View) -> dict[str, int | str | Phrase]:
    """All that a task's messages may quote."""
    cards = filter(None, task.cards.split(", "))
    marriages = (
        points
        for suit, points in MARRIAGES.items()
        if {Card(Rank.KING, suit), Card(Rank.QUEEN, suit)} <= set(view.hand)
    )
    return {
        **{f"card{place}": named for place, named in enumerate(cards, 1)},
        "amount": task.right_moves()[0].number,
        "bid": view.bid,
        "worth": max(marriages, default=0),
        "missing": 0 if view.bidder is None else view.needed - view.points[view.bidder],
        "total": view.scores[ME],
        "target": view.rules.target,
    }


def _forbidden(view: View) -> dict[str, Why]:
    refusals = {str(card): view.refusal(Move.parse(str(card))) for card in view.hand}
    return {card: Refusal.of(broken).why() for card, broken in refusals.items() if broken}
