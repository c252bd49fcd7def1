"""The twelfth opponent learns each seat from finished deals, and the others learn nothing."""

import pickle
import random
from functools import cache

import pytest

from tests.support import positions, random_game, random_rules
from tysiac import Game, Rules, shuffled
from tysiac.bots import OPPONENTS, Bot
from tysiac.bots.bot import LEARNER
from tysiac.bots.kernels import (
    Beliefs,
    DrawnLayouts,
    Fit,
    Knowledge,
    Playouts,
    SeatModel,
    others_weights,
    policy_losses,
)
from tysiac.bots.kernels.bindings.engine import seat_engine
from tysiac.bots.learning import REMEMBERED, changed_at, fitted, known, watched
from tysiac.position import Phase
from tysiac.view import view_of


@cache
def games(opponent, players=3, count=260):
    """Single deals among players of one kind."""
    played = []
    for seed in range(count):
        game, bot = Game(Rules(players=players)).deal(shuffled(seed)), Bot(opponent, seed)
        while game.turn is not None:
            game = game.play(bot.choose(game.view(game.turn)))
        played.append(game)
    return played


def views(opponent, count, players=3):
    return [game.view(0) for game in games(opponent, players)[:count]]


def parts(opponent, count, players=3):
    return [watched(view, 1) for view in views(opponent, count, players)]


def favourite(model, view):
    class Modelled(Knowledge):
        engine = seat_engine(model)

    return next(iter(policy_losses(Modelled(view), first_cards=1)))


def guessed(model, opponent, players=3):
    """The share of cards that a model guesses, in deals that it has not seen."""
    hits = []
    for game in games(opponent, players)[200:]:
        deal = game.deals[0].restarted()
        for seat, move in game.deals[0].history:
            if deal.phase is Phase.PLAY and len(deal.legal_moves) > 1:
                hits.append(favourite(model, view_of(deal, seat)) == move)
            deal = deal.play(move)
    return sum(hits) / len(hits)


def moves(bot, players=3):
    choices = (
        game for game in positions(5, Rules(players=players), 2) if len(game.legal_moves) > 1
    )
    return [bot.choose(game.view(game.turn)) for game in choices]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_more_deals_she_sees_the_more_moves_she_guesses(players):
    models = (fitted(parts("beginner", count, players), players) for count in (0, 25, 200))
    none, few, many = (guessed(model, "beginner", players) for model in models)
    assert none + 0.1 < few < many - 0.03
    assert many > 0.8


@pytest.mark.parametrize("opponent", ["hoarder", "club"])
def test_a_few_deals_do_no_harm(opponent):
    shipped = guessed(fitted([], 3), opponent)
    assert guessed(fitted(parts(opponent, 5), 3), opponent) > shipped - 0.03


def change_in(deals):
    return changed_at(Fit(deals, others_weights(3)), len(deals))


@pytest.mark.parametrize("since", [5, 10, 30])
def test_after_a_change_of_style_she_starts_again(since):
    before, after = parts("beginner", REMEMBERED - since), parts("hasty", since)
    assert change_in(before + after) == pytest.approx(len(before), abs=2)
    stale, fresh = (guessed(fitted(deals, 3), "hasty") for deals in (before, before + after))
    assert fresh > stale + 0.03


@pytest.mark.parametrize("count", [1, 5, 25, 200])
@pytest.mark.parametrize("opponent", ["beginner", "hoarder", "club"])
def test_a_steady_player_is_not_taken_to_have_changed(opponent, count):
    assert not change_in(parts(opponent, count))


def test_one_odd_deal_is_no_change_of_style():
    deals = parts("beginner", REMEMBERED)
    deals[-20] = parts("hasty", 1)[0]
    assert not change_in(deals)


def test_she_reads_the_last_deals_at_this_kind_of_table():
    deals = parts("beginner", REMEMBERED + 20)
    assert fitted(deals + parts("beginner", 5, players=2), 3) == fitted(deals[20:], 3)
    assert fitted(deals, 2) == SeatModel(others_weights(2))


def test_moves_that_the_seat_did_not_choose_teach_nothing():
    unchosen = [watched(view, 1, range(len(view.history))) for view in views("beginner", 5)]
    assert not any(fitted(unchosen, 3).rows)


@pytest.mark.parametrize("seed", range(12))
def test_any_seats_view_of_a_finished_deal_tells_what_the_deal_does(seed):
    rules = random_rules(random.Random(seed))
    ended = [game for game in positions(seed, rules, deals=4) if game.deals and game.turn is None]
    assert ended
    seats = range(rules.players)
    whole = [watched(game.deals[-1], seat) for game in ended for seat in seats]
    for viewer in seats:
        assert [watched(game.view(viewer), seat) for game in ended for seat in seats] == whole
    assert any(fitted(whole, rules.players).rows)


@pytest.mark.parametrize("opponent", ["beginner", "gambler", "hoarder", "hasty", "club"])
def test_our_own_opponents_are_guessed_better_than_strangers(opponent):
    assert guessed(known(opponent), opponent) > guessed(fitted([], 3), opponent) + 0.1


def test_each_seat_is_played_by_its_own_model():
    view = next(
        game.view(game.turn)
        for game in positions(1, Rules(), deals=1)
        if game.deals and game.deals[-1].phase is Phase.PLAY
    )
    left, right = view.after(view.seat)
    models = {left: fitted(parts("beginner", 200), 3), right: known("hoarder")}
    beliefs = Beliefs(DrawnLayouts(Knowledge(view), 60, seed=1), 2.0, models.get)
    move, playouts = view.legal_moves[0], Playouts(beliefs, temperature=0)
    playouts.add([move], 12)
    unlike = set()
    for number in range(12):
        played = playouts.deal(move, number)
        deal = played.restarted()
        for ply, (seat, card) in enumerate(played.history):
            if ply > len(view.history) and seat != view.seat:
                assert favourite(models[seat], view_of(deal, seat)) == card
                if favourite(models[left + right - seat], view_of(deal, seat)) != card:
                    unlike.add(seat)
            deal = deal.play(card)
    assert unlike == {left, right}


@pytest.mark.parametrize("players", [2, 3])
def test_watching_makes_a_new_bot_that_plays_differently(players):
    bot = Bot(LEARNER, seed=1)
    before, learnt = moves(bot, players), bot.having_watched(views("beginner", 100, players))
    assert moves(learnt, players) != before
    assert moves(bot, players) == before == moves(bot.having_watched([]), players)


def test_the_same_views_give_the_same_bot_at_once_or_in_turn():
    seen, bot = views("beginner", 40), Bot(LEARNER, seed=1)
    at_once, in_turn = bot.having_watched(iter(seen)), bot.having_watched(seen[:15])
    in_turn = pickle.loads(pickle.dumps(in_turn)).having_watched(seen[15:])
    models = {seat: fitted([watched(view, seat) for view in seen], 3) for seat in range(3)}
    assert moves(at_once) == moves(in_turn) == moves(bot.knowing(models))


def test_a_known_seat_is_modelled_as_what_it_is_whatever_was_seen():
    bot, seats = Bot(LEARNER, seed=1), dict.fromkeys(range(3), "hoarder")
    told = bot.having_watched([], known=seats).having_watched(views("beginner", 30))
    assert moves(told) == moves(bot.knowing(seats)) != moves(bot)


@pytest.mark.parametrize("opponent", [name for name in OPPONENTS if name != LEARNER])
def test_one_that_does_not_learn_is_returned_as_it_is(opponent):
    bot = Bot(opponent)
    assert bot.having_watched(views("beginner", 2)) is bot
    assert bot.knowing({1: "club"}) is bot


@pytest.mark.parametrize("level", ["club", LEARNER])
def test_only_views_of_finished_deals_are_watched(level):
    bot, game = Bot(level), random_game(1, Rules(), deals=1)
    for unfinished in (game.deal(shuffled(1)), Game()):
        with pytest.raises(ValueError, match="view 2 is not of a deal that has ended"):
            bot.having_watched([game.view(0), unfinished.view(0)])
    with pytest.raises(TypeError, match="item 1 is a Game"):
        bot.having_watched([game])
    with pytest.raises(ValueError, match="unknown level 'ola'"):
        bot.having_watched([], known={1: "ola"})
    with pytest.raises(ValueError, match="only a deal that has ended"):
        watched(game.deal(shuffled(1)).deals[-1], 0)
