"""Speed on one core, on fixed seeds. Compiling and loading are done before the clock starts."""

from time import perf_counter, process_time

from tysiac import Game, View, shuffled
from tysiac.arena.players import maker
from tysiac.arena.timing import DecisionTimes
from tysiac.bots import Bot
from tysiac.bots.baselines.sampler.questions import BatchSolver, first_lead
from tysiac.bots.kernels import mask_of
from tysiac.bots.search.analysis import analyse
from tysiac.cards import MARRIAGES, Card, card_points, married_suits
from tysiac.rules import Rules

_SOLVES_A_DEAL = 500
_EXACT_SOLVES_A_DEAL = 25


def solves(deals: int) -> dict[str, dict[str, float]]:
    """Time the solver from the first lead, with the best of three random hands as bidder."""
    _solves(1, low=0, high=1)
    return {
        "make_100": _solves(deals * _SOLVES_A_DEAL, low=99, high=100),
        "exact": _solves(deals * _EXACT_SOLVES_A_DEAL, low=0, high=1000),
    }


def _solves(count: int, low: int, high: int) -> dict[str, float]:
    question, solver = first_lead(Rules(), _hands(count), bidder=0), BatchSolver(Rules())
    started = perf_counter()
    solver.points(question, low, high)
    seconds = perf_counter() - started
    return {
        "solves": count,
        "mean_us": seconds / count * 1e6,
        "per_second": count / seconds,
        "mean_nodes": solver.nodes / count,
    }


def _hands(count: int) -> list[list[list[int]]]:
    hands = []
    for seed in range(count):
        pack = shuffled(seed)
        ranked = sorted((pack[:8], pack[8:16], pack[16:]), key=_strength, reverse=True)
        hands.append([list(map(mask_of, ranked))])
    return hands


def _strength(hand: list[Card]) -> int:
    return card_points(hand) + sum(MARRIAGES[suit] for suit in married_suits(hand))


def choices(deals: int) -> list[View]:
    """Return every real choice in some deals between `club` players."""
    views, bot = [], Bot("club", seed=0)
    for seed in range(deals):
        game = Game().deal(shuffled(seed))
        while game.turn is not None:
            views.append(game.view(game.turn))
            game = game.play(bot.choose(views[-1]))
    return [view for view in views if len(view.legal_moves) > 1]


def playouts(views: list[View]) -> dict[str, float]:
    """Time whole searches, so that weighing the layouts counts against the playouts too."""
    analyse(views[0])
    started = perf_counter()
    count = sum(option.playouts for view in views[::5] for option in analyse(view).options)
    return {"playouts": count, "per_second": count / (perf_counter() - started)}


def decisions(name: str, views: list[View]) -> dict[str, float]:
    """Time one player over the same choices as every other."""
    player, timing = maker(name)(0), DecisionTimes()
    for view in {view.phase: view for view in views}.values():
        player.choose(view)
    for view in views:
        started, processor = perf_counter(), process_time()
        player.choose(view)
        timing.note(perf_counter() - started, process_time() - processor)
    return timing.summary() | {"per_second": timing.decisions / timing.total}
