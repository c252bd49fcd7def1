"""What holds at every move of every game, under the presets and under any mix of options."""

import io
import pickle
import random
from collections import Counter
from functools import partial
from itertools import combinations, count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import positions, random_game, random_rules, seen_cards, swap_unseen
from tysiac import Card, IllegalMove, Move, Rules, dumps, loads
from tysiac.cards import PACK
from tysiac.moves import Kind
from tysiac.rules import OPTIONS, PRESETS, declared_options

EVERY_SMALL_MOVE = [
    *map(Move.parse, ("pass", "dark", "look", "redeal", "concede", "take 0", "take 1", "take 2")),
    *(Move(kind, (card,)) for kind in (Kind.CARD, Kind.MARRIAGE) for card in PACK),
    *(Move(kind, number=n) for kind in (Kind.BID, Kind.CONTRACT) for n in range(95, 411, 5)),
]
ANY_RULES = st.builds(Rules, **{name: st.sampled_from(values) for name, values in OPTIONS.items()})


def cards_in_pickle(thing):
    found = set()

    class Searcher(pickle.Pickler):
        def persistent_id(self, item):
            if isinstance(item, Card):
                found.add(item)

    Searcher(io.BytesIO()).dump(thing)
    return found


def check_conservation(game):
    deal = game.deals[-1]
    untaken = [musik for place, musik in enumerate(deal.musiks) if place != deal.taken]
    played = [card for plays in (deal.trick, *(t.plays for t in deal.tricks)) for _, card in plays]
    piles = (*deal.hands, *untaken, deal.discards, played)
    assert sorted(card for pile in piles for card in pile) == list(PACK)
    if deal.result and deal.result.outcome.ending == "played":
        outcome = deal.result.outcome
        assert sum(outcome.cards[seat] for seat in deal.active) == 120
        assert sum(deal.points) == 120 + sum(marriage.points for marriage in deal.marriages)
        assert sum(outcome.tricks) == (10 if game.rules.players == 2 else 8)


def check_arithmetic(game):
    totals = game.first_scores
    for result in game.results:
        steps = [sum(event.change for event in line.events) for line in result.lines]
        totals = tuple(map(sum, zip(totals, steps, strict=True)))
    assert totals == game.scores
    assert game.winner is None or game.scores[game.winner] >= game.rules.target


def check_legal_moves(game, rng):
    legal, view = game.legal_moves, game.view(game.turn)
    assert 0 < len(legal) == len(set(legal))
    assert view.legal_moves == legal
    pairs = rng.sample(list(combinations(PACK, 2)), 4)
    partings = [Move(kind, pair) for kind in (Kind.GIVE, Kind.DISCARD) for pair in pairs]
    for move in (*rng.sample(EVERY_SMALL_MOVE, 40), *partings, *legal[:2], *legal[-2:]):
        try:
            game.play(str(move))
            reason = None
        except IllegalMove as refusal:
            reason = refusal.reason
        assert (reason is None) == (move in legal), move
        assert getattr(view.refusal(move), "reason", None) == reason


def check_secrecy(game, rng):
    """Returns whether a game with other unseen cards could be made to compare with."""
    for seat in range(game.rules.players):
        view = game.view(seat)
        assert cards_in_pickle(view) == seen_cards(game, seat)
        assert bool(view.legal_moves) == (seat == game.turn)
    seat = rng.randrange(game.rules.players)
    other = swap_unseen(game, seat, rng, tries=6)
    if other:
        assert other.view(seat) == game.view(seat)
        assert repr(other.view(seat)) == repr(game.view(seat))
    return other is not None


def check_game(seed, rules, deals):
    rng, counts = random.Random(seed), Counter()
    for game in positions(seed, rules, deals):
        if game.deals:
            check_conservation(game)
        if game.turn is None:
            check_arithmetic(game)
            assert loads(dumps(game)) == game
        else:
            check_legal_moves(game, rng)
            counts["moves"] += 1
            counts["swaps"] += check_secrecy(game, rng)
    return counts


@pytest.mark.parametrize("players", OPTIONS["players"])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset(preset, players):
    counts = check_game(players, Rules.preset(preset, players=players), deals=5)
    assert counts["swaps"] > counts["moves"] / 2


@pytest.mark.parametrize("seed", range(40))
def test_a_random_mix_of_options(seed):
    assert check_game(seed, None, deals=3)["swaps"] > 0


@settings(max_examples=40)
@given(ANY_RULES, st.integers(0, 2**32))
def test_any_rules(rules, seed):
    assert check_game(seed, rules, deals=1)["moves"] > 0


@settings(max_examples=25)
@given(ANY_RULES, st.integers(0, 2**32))
def test_a_long_game_adds_up_and_round_trips(rules, seed):
    game = random_game(seed, rules, deals=25)
    check_arithmetic(game)
    assert loads(dumps(game)) == game == pickle.loads(pickle.dumps(game))


@pytest.mark.parametrize("seed", range(12))
def test_not_even_the_bytes_of_a_pickled_view_depend_on_unseen_cards(seed):
    rng = random.Random(seed)
    for game in positions(seed, deals=1):
        seat = rng.randrange(game.rules.players)
        if game.turn is not None and (other := swap_unseen(game, seat, rng)):
            first, second = (loads(dumps(each)).view(seat) for each in (game, other))
            assert pickle.dumps(first) == pickle.dumps(second)


def lacks_what_it_needs(option, rules):
    def met(needs):
        return all(getattr(rules, name) in values for name, values in needs.items())

    return not met(option["needs"]) or not any(map(met, option["needs_any"] or [{}]))


@pytest.mark.parametrize(
    "name", [name for name, option in declared_options().items() if option["needs_any"]]
)
def test_an_option_does_nothing_without_any_of_those_that_it_serves(name):
    rng, option = random.Random(1), declared_options()[name]
    mixes = (random_rules(rng) for _ in count())
    for seed, rules in enumerate(islice(filter(partial(lacks_what_it_needs, option), mixes), 8)):
        variants = [Rules(**rules.options() | {name: value}) for value in option["values"]]
        assert len({random_game(seed, each, deals=6).results for each in variants}) == 1
