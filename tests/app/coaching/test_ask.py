"""Ask the coach, as the page uses it."""

from dataclasses import replace

import pytest

from tests.app.cards import WEAK
from tests.coach.real_table import random_deal, real_deal, steps
from tests.support import dealt, play
from tysiac import Game, Rules, loads, shuffled
from tysiac.app.store.rows import PlayerRow
from tysiac.bots import Bot
from tysiac.formats.pads import Start
from tysiac.protocol.ask import GetAdvice, GetAdviceExample, GetQuestion, KeepRealDeal, RealDeal
from tysiac.protocol.coach import GetGrades, GetHint
from tysiac.protocol.games import ExportGame
from tysiac.rules import PRESETS

HAND = ("AH", "10H", "AS", "10S", "JS", "9S", "9D")
DEALT = RealDeal({}, 2, HAND)
NAMES = ("You", "Left", "Right")


def whole(deal, start=None):
    start = start or real_deal(deal)
    *_, (_, _, entries) = steps(deal, start)
    return replace(start, entries=entries)


def played_out(seed, **options):
    plain = {"concede": "no", "forced_opening": True, "golden_round": False}
    deal = random_deal(seed, **plain | options)[-1]
    assert deal.tricks
    return deal


def test_the_advice_is_the_hint_at_a_table_and_nothing_is_stored(visit):
    at_table, me = visit(decks=[WEAK]), visit()
    hint = at_table.ask(GetHint(*at_table.play().turn))
    real = RealDeal({}, 2, tuple(map(str, WEAK[:7])))
    assert me.ask(GetQuestion(real))["advice"]
    assert me.ask(GetAdvice(real)) == hint
    example = me.ask(GetAdviceExample(real, "bid 100", "bid 120"))
    assert [line["move"] for line in example["lines"]] == ["bid 100", "bid 120"]
    assert me.refused(GetAdviceExample(real, "bid 100", "pass")) == "must_open"
    assert me.host.rows(PlayerRow) == []


def test_there_is_no_advice_on_cards_that_were_not_entered_or_on_another_s_turn(me):
    for entries in (HAND[:6], (*HAND, "bid 100"), (*HAND, "bid 100", "pass", "pass", "KH")):
        real = replace(DEALT, entries=entries)
        assert not me.ask(GetQuestion(real))["advice"]
        assert me.refused(GetAdvice(real)) == "not_now"


def test_the_board_shows_no_made_up_card(me):
    assert me.ask(GetQuestion(replace(DEALT, entries=HAND[:6])))["game"] is None
    real = replace(DEALT, entries=(*HAND, "bid 100", "pass", "pass", "KC"))
    game = me.ask(GetQuestion(real))["game"]
    assert (game["hand"], game["musik"], game["legal"]) == ([*HAND], ["KC"], [])


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"rules": {"players": 5}}, "bad_table"),
        ({"rules": {"players": 4}, "dealer": 0}, "sitting_out"),
        ({"rules": {"golden_round": True}, "dealer": 0, "with_musik": True}, "not_bidder"),
        ({"dealer": 3}, "bad_table"),
        ({"dealer": -1}, "bad_table"),
        ({"start": (Start(),)}, "bad_table"),
        ({"rules": {"target": 500}, "start": (Start(), Start(total=500), Start())}, "already_won"),
        ({"deals_before": -1}, "bad_table"),
        ({"entries": ("<b>",)}, "unreadable"),
        ({"entries": ("pass",)}, "not_now"),
        ({"entries": ("AH",) * 10_000}, "chosen"),
        ({"entries": (*HAND, "KH")}, "must_bid"),
        ({"entries": (*HAND, "bid 130")}, "needs_marriage"),
        ({"entries": (*HAND, "bid 100", "KH")}, "must_bid"),
        ({"entries": (*HAND, "bid 100", "bid 115")}, "bid_step"),
        ({"entries": (*HAND, "bid 100", "redeal")}, "not_now"),
    ],
)
def test_bad_input_is_refused_with_its_cause(me, changes, reason):
    assert me.refused(GetQuestion(replace(DEALT, **changes))) == reason


def test_a_tie_at_the_target_plays_on(me):
    tied = replace(DEALT, start=(Start(), Start(total=1010), Start(total=1010)))
    assert me.ask(GetQuestion(tied))["question"]["allowed"]


def test_a_finished_deal_gives_its_score_and_where_the_next_starts(me):
    rules = Rules.preset("polish")
    game = play(dealt(" ".join(HAND), rules=rules, scores=(0, 120, 40)), "bid 100, bid 110")
    real = whole(play(game, "pass, pass, concede").deals[-1])
    first = me.ask(GetQuestion(real))
    assert (first["score"]["ending"], first["next"]["dealer"]) == ("conceded", 0)
    assert me.refused(GetQuestion(replace(real, entries=(*real.entries, "AH")))) == "no_deal"
    assert me.refused(KeepRealDeal(real, NAMES)) == "not_played"
    # The first bomba was free, and the next deal remembers it.
    start = tuple(Start(**each) for each in first["next"]["start"])
    second = me.ask(GetQuestion(replace(real, start=start)))
    assert [each["total"] for each in second["next"]["start"]] == [60, 120, 100]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_computer_players_deals_are_followed_from_one_to_the_next(me, preset, players):
    rules, scores = Rules.preset(preset, players=players), (840, 0, 120, 500)[:players]
    game, bot = Game(rules, dealer=1, scores=scores), Bot("beginner", seed=1)
    real = RealDeal(rules.options(), 1, start=tuple(Start(total=total) for total in scores))
    for seed in range(3):
        game = game.deal(shuffled(seed))
        while game.turn is not None:
            move = bot.choose(game.view(game.turn))
            game = game.play(game.legal_moves[0] if move.kind in ("take", "redeal") else move)
        asked = me.ask(GetQuestion(whole(game.deals[-1], real)))
        assert tuple(line["after"]["total"] for line in asked["score"]["lines"]) == game.scores
        if game.winner is not None:
            assert asked["next"] is None
            break
        start = tuple(Start(**each) for each in asked["next"]["start"])
        real = replace(real, **asked["next"] | {"start": start})
        assert (real.dealer, real.deals_before) == (game.dealer, seed + 1)
        assert tuple(each.standing(rules) for each in start) == game.standings


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_played_deal_is_kept_as_a_record_with_the_same_cards_and_score(me, players):
    deal = played_out(3, players=players)
    real, names = whole(deal), (*NAMES, "Across")[:players]
    assert me.refused(KeepRealDeal(real, names[1:])) == "bad_table"
    assert me.refused(KeepRealDeal(replace(real, entries=real.entries[:-4]), names)) == "not_played"
    kept = me.ask(KeepRealDeal(real, names))["id"]
    assert me.ask(KeepRealDeal(real, names))["id"] == kept
    (read,) = loads(me.ask(ExportGame(kept))["text"]).deals
    assert (read.dealt[0], read.tricks, read.result) == (deal.dealt[0], deal.tricks, deal.result)


def test_a_later_deal_of_a_game_with_a_golden_round_can_be_reviewed(me):
    deal = played_out(3, players=3)
    real = whole(deal)
    real = replace(real, rules=real.rules | {"golden_round": True}, deals_before=3)
    assert me.ask(GetGrades(me.ask(KeepRealDeal(real, NAMES))["id"], 1))["decisions"]
