"""Finds the puzzles in one deal of computer play."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tools.puzzles.answers import EQUAL, MARGIN, accepted_moves, is_disputed, is_fair, lesson
from tools.puzzles.difficulty import EASY, TRIVIAL, difficulty
from tysiac import Game, Move, Rules, View, shuffled
from tysiac.bots import Bot
from tysiac.bots.search.analysis import analyse
from tysiac.coach.hints import is_choice
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.explain import explain, play_enough
from tysiac.deal import Deal
from tysiac.formats.themes import Theme
from tysiac.moves import REDEAL, Kind
from tysiac.position import Phase
from tysiac.practice.puzzles import Puzzle
from tysiac.rules import PRESETS
from tysiac.view import view_of

MOST_OF_A_KIND = 24
"""Of one theme under one preset, so that the common themes leave room for the rare."""
MOST_EASY_OF_A_KIND = 8
LEAST_OF_A_THEME = 20
_QUICK = ("expert", "club", "casual", "beginner")


class Quota:
    """Which kinds of puzzle are still wanted."""

    def __init__(self, puzzles: Iterable[Puzzle], count: int) -> None:
        self._count = count
        self._all: Counter[tuple[str, Theme]] = Counter()
        self._easy: Counter[tuple[str, Theme]] = Counter()
        for puzzle in puzzles:
            self.add(puzzle)

    def add(self, puzzle: Puzzle) -> None:
        self._all[puzzle.preset, puzzle.theme] += 1
        self._easy[puzzle.preset, puzzle.theme] += puzzle.difficulty <= EASY

    def wants(self, preset: str, theme: Theme, *, easy: bool) -> bool:
        kind = preset, theme
        if sum(self._all[name, theme] for name in PRESETS) < LEAST_OF_A_THEME:
            return True
        if self._all.total() >= self._count:
            return False
        return self._all[kind] < MOST_OF_A_KIND and self._easy[kind] < (
            MOST_EASY_OF_A_KIND if easy else MOST_OF_A_KIND
        )

    def is_met(self) -> bool:
        return not any(self.wants(name, theme, easy=False) for name in PRESETS for theme in Theme)

    def wants_any(self, preset: str, phase: Phase, *, easy: bool) -> bool:
        """Saves the search where a phase's few themes are full."""
        themes = {
            Phase.AUCTION: (
                Theme.COUNT_BEFORE_BIDDING,
                Theme.BID_GOOD_HAND,
                Theme.PASS_AND_DEFEND,
            ),
            Phase.CONTRACT: (Theme.COUNT_BEFORE_RAISING, Theme.NAME_FULL_VALUE),
        }.get(phase, tuple(Theme))
        return any(self.wants(preset, theme, easy=easy) for theme in themes)


def mine(seed: int, quota: Quota) -> Puzzle | None:
    """At most one from a deal, so that no puzzle gives another away."""
    chance = random.Random(seed)
    preset = list(PRESETS)[seed % len(PRESETS)]
    positions = list(_positions(_dealt(preset, seed, chance), seed))
    chance.shuffle(positions)
    return next(filter(None, (_puzzle(seed, preset, at, quota) for at in positions)), None)


def _dealt(preset: str, seed: int, chance: random.Random) -> Deal:
    """One deal in five is late in a game, with one player near the target."""
    rules, scores = Rules.preset(preset), [0, 0, 0]
    if chance.random() < 0.2:
        scores = [chance.randrange(300, 790, 10) for _ in scores]
        scores[chance.randrange(3)] = 880
    return Game(rules, 2, scores).deal(shuffled(seed=seed)).deals[0]


def _positions(deal: Deal, seed: int) -> Iterator[Deal]:
    player = Bot("club", seed)
    while deal.turn is not None:
        view = _view(deal)
        if is_choice(view) and REDEAL not in view.legal_moves:
            yield deal
        deal = deal.play(player.choose(view))


def _view(deal: Deal) -> View:
    assert deal.turn is not None
    return view_of(deal, deal.turn)


def _seen_from_seat_0(deal: Deal) -> Deal:
    """The same deal with the seats turned, so that the player on turn is the first."""
    assert deal.turn is not None
    scores = deal.scores[deal.turn :] + deal.scores[: deal.turn]
    turned = Game(deal.rules, (deal.dealer - deal.turn) % 3, scores).deal(deal.cards).deals[0]
    for _, move in deal.history:
        turned = turned.play(move)
    return turned


def _puzzle(seed: int, preset: str, position: Deal, quota: Quota) -> Puzzle | None:
    deal = _seen_from_seat_0(position)
    view = _view(deal)
    picks = {level: Bot(level, 0).choose(view) for level in _QUICK}
    if len(set(picks.values())) == 1:
        return None  # Nearly always trivial.
    easy = len({move for level, move in picks.items() if level != "beginner"}) == 1
    if not quota.wants_any(preset, view.phase, easy=easy):
        return None
    found = _found(view, list(picks.values()))
    if found is None or not quota.wants(preset, found[2], easy=easy):
        return None
    best, tempting, _ = found
    accepted = accepted_moves(view)
    if best not in accepted or tempting in accepted or is_disputed(view, accepted):
        return None
    theme, rating = lesson(view, accepted[0], tempting), difficulty(view, accepted, tempting)
    if not theme or rating < TRIVIAL or not quota.wants(preset, theme, easy=rating <= EASY):
        return None
    return Puzzle(
        seed=seed,
        preset=preset,
        theme=theme,
        difficulty=rating,
        dealer=deal.dealer,
        scores=" ".join(map(str, deal.scores)),
        cards=" ".join(map(str, deal.cards)),
        moves=",".join(str(move) for _, move in deal.history),
        accepted=",".join(map(str, accepted)),
        tempting=str(tempting),
    )


def _found(view: View, picks: Sequence[Move]) -> tuple[Move, Move, Theme] | None:
    """The best move, the strongest level's wrong one, and the lesson in the difference."""
    # A glance costs a tenth of the search, and most choices matter too little.
    glance = analyse(view, 0.1, only=dict.fromkeys(picks))
    if max(glance.loss(move).points for move in picks) < MARGIN:
        return None
    analysis = analyse(view, include=picks)
    best = analysis.options[0].move
    wrong = (move for move in picks if analysis.loss(move).points >= MARGIN + EQUAL)
    tempting = next(wrong, None)
    # To go on or to pass is the question; how far to jump is a finer point.
    if tempting is None or best.kind is tempting.kind is Kind.BID:
        return None
    losses = [analysis.loss(option.move).points for option in analysis.options]
    near = [loss for loss in losses if loss < MARGIN + EQUAL]
    if view.phase is Phase.PLAY and not is_fair(view, near):
        return None  # The long search would most likely agree, at ten times the cost.
    play_enough(view, analysis, best, tempting)
    theme = explain(Comparison(view, analysis, best, tempting)).theme
    return (best, tempting, theme) if theme else None
