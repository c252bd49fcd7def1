"""The drill's questions, checked against the open cards."""

import random
from collections import Counter
from functools import cache

import pytest

from tysiac import Card, Game, Rules, shuffled
from tysiac.bots import Bot
from tysiac.cards import PACK, RANKS, card_points
from tysiac.practice.drill import questions
from tysiac.rules import PRESETS
from tysiac.view import view_of

DEALS = 30
ODD = {"ace_marriage": True, "round_bidder": True, "trumping": "never", "hide_musik_at_100": True}
TABLES = [
    *(Rules.preset(name, players=players) for name in PRESETS for players in (2, 3, 4)),
    Rules(**ODD),
    Rules(**ODD, players=2),
]


@cache
def asked_under(rules):
    """For each seat of each deal, its questions, each with the whole deal at that moment."""
    found = []
    for seed in range(DEALS):
        steps = [Game(rules, seed % rules.players).deal(shuffled(seed=seed)).deals[0]]
        chance, bot = random.Random(seed), Bot("beginner", seed)
        while (deal := steps[-1]).turn is not None:
            # People play any card, and not only those that a computer would.
            careless = deal.tricks and chance.random() < 0.3
            move = chance.choice(deal.legal_moves) if careless else None
            steps.append(deal.play(move or bot.choose(view_of(deal, deal.turn))))
        for seat in deal.active:
            asked = questions(view_of(step, seat) for step in steps)
            assert all(steps[ply].turn == seat for ply in asked)
            found.append([(steps[ply], question) for ply, question in asked.items()])
    return found


def about(topic, rules):
    found = [pair for deal in asked_under(rules) for pair in deal if pair[1]["topic"] == topic]
    assert found
    return found


def place_of(card, deal):
    """From where the card really lies, which the seat on turn may not know."""
    if card in deal.hands[deal.turn]:
        return "yours"
    if card in deal.discards:
        return "discarded" if deal.bidder == deal.turn else "out"
    face_down = deal.musiks[1 - deal.taken] if deal.rules.players == 2 else ()
    return "out" if any(card in cards for cards in (*deal.hands, face_down)) else "played"


def shown_places(question):
    return {Card.parse(card): place for place, cards in question["places"] for card in cards}


@pytest.mark.parametrize("rules", TABLES)
def test_the_trumps_that_are_out_are_those_in_other_hands_or_face_down(rules):
    for deal, question in about("trumps", rules):
        places = {card: place_of(card, deal) for card in PACK if card.suit is deal.trumps}
        assert shown_places(question) == places
        assert question["answer"] == Counter(places.values())["out"]
        assert question["answer"] in question["choices"]
        assert any(card in places for trick in deal.tricks[:-1] for _, card in trick.plays)


@pytest.mark.parametrize("rules", TABLES)
def test_a_card_is_high_if_no_higher_one_of_its_suit_is_out(rules):
    for deal, question in about("high", rules):
        card = Card.parse(question["card"])
        above = [Card(rank, card.suit) for rank in RANKS[: RANKS.index(card.rank)]]
        places = {each: place_of(each, deal) for each in above}
        assert place_of(card, deal) == "yours"
        assert shown_places(question) == places
        assert question["answer"] == ("out" not in places.values())
        in_sight = {*deal.hands[deal.turn], *(c for _, c in deal.trick + deal.tricks[-1].plays)}
        assert not in_sight.issuperset(above)


@pytest.mark.parametrize("rules", TABLES)
def test_the_bidders_need_is_what_the_cards_shown_leave(rules):
    for deal, question in about("needs", rules):
        won = [[card for _, card in t.plays] for t in deal.tricks if t.winner == deal.bidder]
        assert question["tricks"] == [(list(map(str, each)), card_points(each)) for each in won]
        declared = sum(each.points for each in deal.marriages if each.seat == deal.bidder)
        assert question["answer"] == deal.needed - declared - sum(map(card_points, won))
        assert question["answer"] in question["choices"]
        assert min(question["choices"]) > 0


def test_of_two_players_neither_is_asked_about_a_suit_that_the_other_has_shown_to_lack():
    tables = [rules for rules in TABLES if rules.players == 2]
    asked = [pair for rules in tables for deal in asked_under(rules) for pair in deal]
    assert any("discarded" in shown_places(question).values() for _, question in asked)
    for deal, question in asked:
        leads = [(*trick.plays[0], trick.plays[1][1]) for trick in deal.tricks]
        lacked = {a.suit for seat, a, b in leads if seat == deal.turn and a.suit is not b.suit}
        out = {card.suit for card, place in shown_places(question).items() if place == "out"}
        assert out.isdisjoint(lacked)


def test_a_deal_has_a_few_questions_whose_answers_are_not_worth_guessing():
    deals = [[question for _, question in deal] for rules in TABLES for deal in asked_under(rules)]
    assert all(len({question["topic"] for question in deal}) == len(deal) for deal in deals)
    assert sum(map(len, deals)) > 1.5 * len(deals)
    for topic in "trumps", "high", "needs":
        asked = [question for deal in deals for question in deal if question["topic"] == topic]
        buttons = Counter(question["choices"].index(question["answer"]) for question in asked)
        assert max(buttons.values()) < 0.6 * len(asked), topic
