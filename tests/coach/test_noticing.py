"""A habit is named when the counts support it, and all that is said of its example is true."""

import pickle
from dataclasses import replace
from functools import cache
from math import fsum

import pytest

from tests.support import dealt, play, random_game
from tools.benchmarks.noticing import OWN_HABITS, PLANTED, HalfTheTime, by_seat, played
from tysiac import Rules
from tysiac.bots import Bot
from tysiac.bots.baselines import Styled
from tysiac.bots.network_player import NetworkPlayer
from tysiac.cards import ACES, COUPLES, Card, cards_text
from tysiac.coach.noticing import Sighting, noticed, sightings
from tysiac.coach.noticing.evidence import is_proved
from tysiac.coach.noticing.signs import SIGNS
from tysiac.coach.replay import positions
from tysiac.coach.why.counting import Count
from tysiac.coach.why.facts import Facts
from tysiac.coach.words import phrase_text
from tysiac.formats.themes import Theme
from tysiac.language import LANGUAGES
from tysiac.moves import CONCEDE, PASS, Kind, Move
from tysiac.tricks import winning
from tysiac.view import view_of

RUSSIAN = Rules.preset("russian")
GOOD_HAND = "AH KH QH AD JD 9D QC"


@cache
def seen_of(player, rules=RUSSIAN, deals=80):
    """All the seats, as one player's deals."""
    return [deal for seat in by_seat(played(player, rules, deals, seed=7)) for deal in seat]


def habits(deals):
    return [each.habit for each in noticed(deals)]


def slip(habit="overbids", cost=30.0, ply=1, **told):
    return Sighting(habit, ply, cost, cost, tuple(told.items()))


def avoided(habit="overbids"):
    return Sighting(habit, 1, 30.0)


def finished(game):
    while game.turn is not None:
        game = game.play(Bot("beginner", 1).choose(game.view(game.turn)))
    return game


def passed_a_good_hand(first="", third=""):
    """Seat 1 passes at ply 1."""
    return finished(play(dealt(first, GOOD_HAND, third), "bid 100, pass"))


@pytest.mark.parametrize("habit", SIGNS)
def test_a_planted_habit_is_named(habit):
    deals = seen_of(Styled(PLANTED[habit]))
    assert any(habit in habits(deals[:look]) for look in (120, 160, 200, 240))


@pytest.mark.parametrize("opponent", ["beginner", "gambler", "hoarder", "careful", "hasty"])
def test_an_opponents_own_habit_is_named(opponent):
    assert OWN_HABITS[opponent] in habits(seen_of(Bot(opponent, 1), Rules(), 40))


@pytest.mark.parametrize(("preset", "players"), [("polish", 2), ("ukrainian", 4)])
def test_a_habit_shown_half_the_time_is_named_at_any_table(preset, players):
    player, rules = HalfTheTime(PLANTED["overbids"]), Rules.preset(preset, players=players)
    assert "overbids" in habits(seen_of(player, rules))


def test_nothing_is_named_of_master():
    deals = seen_of(Bot("master", 1), Rules(), 15)
    assert sum(map(len, deals)) > 100
    assert [look for look in range(len(deals) + 1) if noticed(deals[:look])] == []


def test_a_habit_goes_once_it_is_dropped_and_is_found_when_taken_up_late():
    bad, good = seen_of(Styled(PLANTED["never_raises"])), seen_of(Styled(NetworkPlayer()))
    assert habits([*bad[:120], *good[:80]]) == []
    assert habits([*good[:120], *bad[:80]]) == ["never_raises"]


def test_a_few_deals_or_a_few_slips_prove_nothing():
    assert habits([]) == habits([[slip()]] * 9) == habits([[]] * 20 + [[slip()]] * 3) == []
    assert habits([[slip()]] * 10) == ["overbids"]


def test_of_two_habits_that_read_as_opposite_advice_only_the_costlier_is_named():
    deal = [slip("passes"), slip("overbids", cost=40.0), slip("throws_tens")]
    assert habits([deal] * 20) == ["overbids", "throws_tens"]


def test_one_deal_counts_as_one_slip_however_often_it_is_repeated():
    assert habits([[]] * 20 + [[slip(ply=ply) for ply in range(6)]]) == []


def test_a_player_who_errs_at_the_usual_rate_is_seldom_accused_at_any_look():
    chance, accused = Sighting("passes", 1, 7.5), []
    # Every way that twelve chances can go, each with its probability, up to the first accusation.
    paths = [([], 1.0)]
    for _ in range(12):
        ways = (chance._replace(cost=7.5), chance.usual), (chance, 1 - chance.usual)
        paths = [([*deals, [each]], p * q) for deals, p in paths for each, q in ways]
        accused += [p for deals, p in paths if is_proved(deals)]
        paths = [(deals, p) for deals, p in paths if not is_proved(deals)]
    assert 0 < fsum(accused) < 0.001


def test_the_three_costliest_are_named_with_their_counts():
    costs = {"overbids": 20.0, "hoards_aces": 50.0, "rushes_aces": 10.0, "throws_tens": 30.0}
    deal = [slip(habit, cost) for habit, cost in costs.items()]
    first, *_ = named = noticed([[avoided("hoards_aces")]] * 3 + [deal] * 12)
    assert [each.habit for each in named] == ["hoards_aces", "throws_tens", "overbids"]
    assert (first.theme, first.shown, first.chances, first.usual) == (Theme.CASH_ACES, 12, 15, 0)
    assert phrase_text(first.count_words, [], "en") == (
        "Where this costs points, you did it 12 times out of 15. A strong player hardly ever does."
    )


def test_the_examples_are_the_clearest_of_the_recent_and_the_latest_of_equals():
    costs = [500.0, *[10.0] * 8, 90.0, 70.0, 10.0]
    (named,) = noticed([[slip(cost=cost, ply=n + 1)] for n, cost in enumerate(costs)])
    assert [(e.deal, e.ply) for e in named.examples] == [
        (10, 11),
        (9, 10),
        (11, 12),
        (8, 9),
        (7, 8),
    ]


def test_a_passed_hand_is_told_with_its_count():
    (named,) = noticed([sightings(passed_a_good_hand().deals[-1], 1, range(2, 40))] * 10)
    example = named.examples[0]
    assert phrase_text(example.title, [], "en") == "You pass hands that are worth 130"
    assert phrase_text(example.words, [], "en") == (
        "Here you could bid 110, and passed with A♥ K♥ Q♥ A♦ J♦ 9♦ Q♣: about 130 without the musik."
    )
    assert (named.theme, example.deal, example.ply) == (Theme.BID_GOOD_HAND, 9, 1)


def test_a_move_is_judged_without_the_cards_that_were_unseen():
    one, other = (
        sightings(passed_a_good_hand(*hands).deals[-1], 1)[0]
        for hands in (("AS 10S KS QS AC 10C KC", ""), ("", "AS 10S KS QS AC 10C KC"))
    )
    assert one == other
    assert (one.habit, one.ply, one.shown) == ("passes", 1, True)


def test_plies_that_are_left_out_are_not_counted():
    deal = passed_a_good_hand().deals[-1]
    every = sightings(deal, 1)
    assert sightings(deal, 1, left_out={1}) == tuple(e for e in every if e.ply != 1) != every


def test_a_jump_is_an_overbid_if_the_lowest_bid_would_be():
    game = finished(play(dealt("", "JH 9H JD 9D JC 9C JS", ""), "bid 100, bid 120"))
    first, *_ = sightings(game.deals[-1], 1)
    assert (first.habit, dict(first.told)["number"]) == ("overbids", 120)


def test_a_deal_in_play_and_a_seat_that_is_not_there_are_refused():
    game = play(dealt(), "bid 100")
    for unfinished in (game.deals[-1], game.view(0)):
        with pytest.raises(ValueError, match="a deal that has ended"):
            sightings(unfinished, 0)
    with pytest.raises(ValueError, match="no seat 3 at a table of 3"):
        sightings(finished(game).deals[-1], 3)


def test_a_view_after_the_deal_gives_what_the_deal_does():
    for seed in range(30):
        game = random_game(seed)
        seen = [sightings(game.deals[-1], seat) for seat in range(game.rules.players)]
        assert seen == [sightings(game.view(0), seat) for seat in range(game.rules.players)]
        assert pickle.loads(pickle.dumps(seen)) == seen


def assert_true(habit, told, at, move):
    """Hold each of the example's statements against the whole deal."""
    seat, view, hand = at.turn, view_of(at, at.turn), at.hands[at.turn]
    card, better = (Card.parse(told[n]) if n in told else None for n in ("card", "card_better"))
    count, number = Count(Facts(view)).total, told.get("number")
    assert card is None or card in move.cards
    assert better is None or Move(Kind.CARD, (better,)) in at.legal_moves
    assert number is None or told["cards"] == cards_text(hand)
    assert "points" not in told or number <= told["points"] <= count
    played_cards = {each for trick in at.tricks for _, each in trick.plays}
    match habit:
        case "passes":
            assert move == PASS
            assert Move(Kind.BID, number=number) in at.legal_moves
        case "overbids" | "overraises":
            assert move.number == number > max(count, at.bid)
        case "never_raises":
            assert move == Move(Kind.CONTRACT, number=at.bid) == replace(move, number=number)
        case "concedes":
            assert (move, number) == (CONCEDE, at.bid)
        case "gives_halves":
            other = Card.parse(told["card_other"])
            assert {card, other} == set(COUPLES[card.suit])
            assert any(other in at.hands[each] for each in at.after(seat))
        case "declares_early":
            assert move.kind is Kind.MARRIAGE
            assert not any(c.suit is better.suit and c < better for c in Facts(view).out)
        case "declares_late":
            assert move.kind is Kind.CARD
            assert Move(Kind.MARRIAGE, (better,)) in at.legal_moves
        case "hoards_aces":
            assert (card in ACES, better in ACES) == (False, True)
        case "rushes_aces":
            assert (at.trick, card in ACES, better in ACES) == ((), True, False)
        case "ignores_trumps":
            out = [Card.parse(each) for each in told["cards"].split()]
            assert (at.trick, card.points >= 10) == ((), True)
            assert {each.suit for each in out} == {at.trumps} != {card.suit}
            assert not {*hand, *played_cards} & set(out)
        case "repeats_suit":
            assert not at.trick
            assert card.suit is at.tricks[-1].plays[0][1].suit is not better.suit
        case _:
            assert (habit, card.points >= 10) == ("throws_tens", True)
            assert winning([*at.trick, (seat, card)], at.trumps)[0] != seat


def test_every_example_is_true_and_can_be_said_in_every_language_under_any_rules():
    examples = {}
    for deal in (deal for seed in range(250) for deal in random_game(seed).deals):
        path = list(positions(deal))
        for each in (each for seat in deal.active for each in sightings(deal, seat) if each.shown):
            assert_true(each.habit, dict(each.told), *path[each.ply])
            examples[each.habit, len(each.told)] = each
    assert {habit for habit, _ in examples} == set(SIGNS)
    for each in examples.values():
        (named,) = noticed([[each]] * 30)
        for words in (named.count_words, named.examples[0].title, named.examples[0].words):
            assert all("{" not in phrase_text(words, [], language) for language in LANGUAGES)
