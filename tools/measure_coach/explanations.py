"""Whether explanations tell moves apart and are true, and what they add to a hint."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tools.measure_coach.samples import CHECKING_SEED, share, weak_choices
from tools.measure_coach.truth import certainties
from tysiac.bots.search.analysis import analyse
from tysiac.coach.grades import compare, judge
from tysiac.coach.hints import hint, rank, search
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.explain import explain
from tysiac.deal import Deal
from tysiac.protocol.explanations import Explanation
from tysiac.view import view_of

LARGER = 10
TOLERANCE = 0.10


def marked(seed: int) -> Iterator[tuple[Deal, Comparison]]:
    """Each marked decision, with the playouts that its explanation is made from."""
    for position, move in weak_choices(seed):
        view = view_of(position, 0)
        if move not in (starred := rank(view).starred):
            verdict, pair = compare(view, move, starred[0])
            if verdict.grade.marked:
                yield position, pair


def tells_apart(why: Explanation) -> bool:
    """Whether it says how often something happens after one move, and not only the mean gain."""
    return any("often" in s.details or s.key == "why.declare_or_lose" for s in why.sentences)


def errors(pair: Comparison) -> Iterator[float]:
    """How far each frequency, as it was worded, lies from that in a larger search."""
    if not pair.stated:
        return
    moves = pair.better, pair.other
    larger = analyse(pair.view, LARGER * pair.analysis.effort, CHECKING_SEED, only=moves).playouts
    traces = {move: larger.traces(move, larger.count(move)) for move in moves}
    for move, question, given, frequency in pair.stated:
        among = given(traces[move]) if given else traces[move].every
        yield abs((question(traces[move]) & among).bit_count() / among.bit_count() - frequency)


def explanations(count: int, seed: int) -> None:
    apart, close, false, themes = [], [], [], Counter()
    for position, pair in islice(marked(seed), count):
        why = explain(pair)
        apart.append(tells_apart(why))
        close += [error <= TOLERANCE for error in errors(pair)]
        false += [not true for true in certainties(position, pair, why)]
        themes[str(why.theme)] += 1
    print(f"marked decisions with a cause that tells the moves apart: {share(apart)}")
    print(f"frequencies within {TOLERANCE:.0%} of a search {LARGER} times as large: {share(close)}")
    print(f"statements of certainty that are false of the real cards: {share(false)}")
    print("themes:", ", ".join(f"{theme} {times}" for theme, times in themes.most_common()))


def hints(count: int, seed: int) -> None:
    """A hint without an explanation is its search alone. The two take turns at going first."""
    followed, causes, seconds = [], [], Counter()
    for number, (position, _) in enumerate(islice(weak_choices(seed), count)):
        view, answers = view_of(position, 0), {}
        for work in (hint, search) if number % 2 else (search, hint):
            start = time.process_time()
            answers[work] = work(view)
            seconds[work] += time.process_time() - start
        advice = answers[hint]
        stars = [each.move for each in advice.suggestions if each.starred]
        followed.append(judge(view, stars[number % len(stars)]).grade.marked)
        if advice.why.moves:
            causes.append(tells_apart(advice.why))
    print(f"hints followed and then marked: {share(followed)}")
    print(f"hints that prefer a move, and give a cause: {share(causes)}")
    print(
        f"a hint with its explanation: {seconds[hint] / count:.3f} s, "
        f"{seconds[hint] / seconds[search]:.2f} times its search alone"
    )
