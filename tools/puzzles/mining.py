"""Finds the puzzles in one deal of computer play."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from tools.puzzles.answers import MARGIN, gaps, mistakes_among
from tysiac import Game, Move, Rules, View, shuffled
from tysiac.bots import Bot
from tysiac.bots.kernels import Knowledge
from tysiac.bots.search.analysis import analyse
from tysiac.bots.search.conceding import bids_to_concede, needless_concession
from tysiac.bots.search.endings import dominated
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
EQUAL = 5.0
"""A card is accepted within this many points of the best."""
MOST_ACCEPTED = 12
EASIEST, LEVEL_STEP = 650, 300
TRIVIAL = EASIEST + LEVEL_STEP
"""Below this, not even one level's tries all fail."""
EASY = TRIVIAL + LEVEL_STEP // 4
TRIES = {"beginner": 4, "casual": 4, "club": 4, "expert": 4, "master": 2}
_QUICK = ("expert", "club", "casual", "beginner")


class Quota:
    """Which kinds of puzzle are still wanted."""

    def __init__(self, puzzles: Sequence[Puzzle]) -> None:
        self._all: Counter[tuple[str, Theme]] = Counter()
        self._easy: Counter[tuple[str, Theme]] = Counter()
        for puzzle in puzzles:
            self.add(puzzle)

    def add(self, puzzle: Puzzle) -> None:
        self._all[puzzle.preset, puzzle.theme] += 1
        self._easy[puzzle.preset, puzzle.theme] += puzzle.difficulty <= EASY

    def wants(self, preset: str, theme: Theme, *, easy: bool) -> bool:
        kind = preset, theme
        return self._all[kind] < MOST_OF_A_KIND and self._easy[kind] < (
            MOST_EASY_OF_A_KIND if easy else MOST_OF_A_KIND
        )

    def wants_any(self, preset: str, phase: Phase, *, easy: bool) -> bool:
        """Saves the search where a phase's few themes are full."""
        themes = {
            Phase.AUCTION: (Theme.COUNT_BEFORE_BIDDING, Theme.BID_GOOD_HAND),
            Phase.CONTRACT: (Theme.COUNT_BEFORE_RAISING,),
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
    best, tempting, theme = found
    accepted = accepted_moves(view)
    if best not in accepted or tempting in accepted or is_disputed(view, accepted):
        return None
    difficulty = _difficulty(view, accepted)
    if difficulty < TRIVIAL or not quota.wants(preset, theme, easy=difficulty <= EASY):
        return None
    return Puzzle(
        seed=seed,
        preset=preset,
        theme=theme,
        difficulty=difficulty,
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
    if view.phase is Phase.PLAY and not _is_fair(view, near):
        return None  # The long search would most likely agree, at ten times the cost.
    play_enough(view, analysis, best, tempting)
    theme = explain(Comparison(view, analysis, best, tempting)).theme
    return (best, tempting, theme) if theme else None


def accepted_moves(view: View) -> list[Move]:
    """The moves that are neither surely a margin behind nor mistakes. A poor puzzle has none."""
    near = {move: gap.points for move, gap in gaps(view, seed=1).items() if gap.least < MARGIN}
    if not _is_fair(view, list(near.values())):
        return []
    mistakes = mistakes_among(view, near)
    return [move for move in near if move not in mistakes]


def _is_fair(view: View, accepted_losses: Sequence[float]) -> bool:
    # Neighbouring amounts and gifts lie too close together for every accepted one to be equal.
    worst = EQUAL if view.phase is Phase.PLAY else MARGIN + EQUAL
    # A guess must be wrong at least as often as right. In the auction, all bids are one guess.
    half = MOST_ACCEPTED if view.phase is Phase.AUCTION else len(view.legal_moves) // 2
    return max(accepted_losses) <= worst and len(accepted_losses) <= min(half, MOST_ACCEPTED)


def is_disputed(view: View, accepted: Sequence[Move]) -> bool:
    """Whether `master` knows better than the playouts, from solved endings or whole games."""
    knowledge = Knowledge(view)
    wasteful = needless_concession(knowledge) | bids_to_concede(view, None)
    return accepted[0] in wasteful or not dominated(knowledge).isdisjoint(accepted)


def _difficulty(view: View, accepted: Sequence[Move]) -> int:
    """Each level that always fails adds one step."""
    failures = sum(
        fmean(Bot(level, seed).choose(view) not in accepted for seed in range(tries))
        for level, tries in TRIES.items()
    )
    return round(EASIEST + LEVEL_STEP * failures)
