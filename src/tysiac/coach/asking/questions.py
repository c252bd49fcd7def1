"""The next question about a real deal: what may be answered, and why the rest may not."""

from bisect import bisect_left
from collections.abc import Callable
from typing import TypeVar

from tysiac.cards import PACK
from tysiac.coach.asking.entered import PICKING, Entered
from tysiac.coach.asking.entries import check_move, check_pick, endings, is_possible, winning_bids
from tysiac.coach.asking.others import choices
from tysiac.moves import CONCEDE, PLAYS, REDEAL, Kind, Move
from tysiac.protocol.ask import PLAY_ON, Question, Subject
from tysiac.refusals import IllegalMove, Refusal, Why

_T = TypeVar("_T")
_Answers = dict[str, Why | None]


def question(entered: Entered) -> Question:
    answers = _answers(entered)
    return Question(
        subject=entered.subject,
        seat=entered.deal.turn,
        allowed=[text for text, why in answers.items() if why is None],
        refused={text: why for text, why in answers.items() if why},
        chosen=entered.chosen,
        count=entered.count,
        receiver=entered.receiver,
    )


def _answers(entered: Entered) -> _Answers:
    subject = entered.subject
    if subject is Subject.OVER:
        return {}
    if subject is Subject.WINNING_BID:
        return dict.fromkeys(map(str, winning_bids(entered)))
    if subject in PICKING:
        answers = {str(card): _why_not(check_pick, entered, card) for card in PACK}
    elif subject is Subject.PLAYING_ON:
        answers = {PLAY_ON: None}
    else:
        answers = _cards(entered) if subject is Subject.PLAY else _calls(entered)
    return answers | dict.fromkeys(map(str, endings(entered)))


def _cards(entered: Entered) -> _Answers:
    answers = {str(card): _why_not(check_move, entered, PLAYS[card]) for card in PACK}
    if not entered.deal.trick:
        marriages = (Move(Kind.MARRIAGE, (card,)) for card in PACK if not answers[str(card)])
        answers |= {str(move): None for move in marriages if is_possible(entered, move)}
    return answers


def _calls(entered: Entered) -> _Answers:
    """What the whole pack in one hand could say, up to the first amount that this hand cannot."""
    calls = [move for move in choices(entered.deal, PACK).legal() if move not in (REDEAL, CONCEDE)]
    amounts = [move for move in calls if move.number]
    beyond = amounts[bisect_left(amounts, x=True, key=lambda bid: not is_possible(entered, bid)) :]
    answers: _Answers = {str(move): None for move in calls if move not in beyond}
    return answers | {str(move): _why_not(check_move, entered, move) for move in beyond[:1]}


def _why_not(check: Callable[[Entered, _T], object], entered: Entered, answer: _T) -> Why | None:
    try:
        check(entered, answer)
    except IllegalMove as broken:
        return Refusal.of(broken).why()
    except Refusal as refusal:
        return refusal.why()
    return None
