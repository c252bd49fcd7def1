"""What a shared phone is sent, and when it has to be passed."""

import json
import random
import re
from collections import defaultdict

import pytest

from tests.app.cards import ALL_TOPS
from tests.app.client import Browser
from tests.app.host import passers
from tests.app.one_phone.phones import look, play, play_deal, waiting, wish
from tests.support import dealt, deck, positions, seen_cards, swap_unseen
from tests.support import play as after
from tysiac import Rules
from tysiac.app.one_phone.public import NOBODY, public_view, skipped_move
from tysiac.app.tables import stored
from tysiac.protocol.coach import CheckMove, GetExample, GetHint
from tysiac.protocol.games import GetTable
from tysiac.rules import PRESETS
from tysiac.table import steps

CARD = re.compile(r"\b(?:[AKQJ9]|10)[HDCS]\b")
SECRETIVE = {"hide_musik_at_100": True, "dark_bid": True, "dark_hides_musik": True}


def games_by_revision(host, table):
    def replay(db):
        state = stored.first_state(db, host.ports, table)
        for entry in stored.entries(db, table, 0):
            state = steps.after(state, entry)
            yield state.revision, state.game

    return host.query(lambda db: dict(replay(db)))


def cards_known(game, seat):
    """Worked out without any view. With no seat, they are those that every seat has seen."""
    seats = range(game.rules.players) if seat == NOBODY else [seat]
    known = set.intersection(*(seen_cards(game, each) for each in seats))
    return set(map(str, known))


@pytest.mark.parametrize("people", ["xx", "xx-", "x-x", "xxx", "x-x-", "xxxx"])
@pytest.mark.parametrize(
    ("preset", "options"), [*((name, {}) for name in PRESETS), ("polish", SECRETIVE)]
)
def test_no_message_holds_a_card_that_whoever_has_asked_may_not_see(visit, people, preset, options):
    me, rng = visit(), random.Random(f"{people} {preset}")
    page = me.play(**wish(people, preset, options, take_backs=True))
    watcher, asked, finishers = me.sit(page.id), {}, defaultdict(set)
    while page.game["deal"] < 4 and page.game["winner"] is None:
        watcher.heard.append(me.ask(GetTable(page.id)))
        if page.game["phase"] == "over":
            page.do("next")
        elif page.state["can"]["take_back"] and rng.random() < 0.05:
            page.do("take_back")
        elif (seat := waiting(page)) is not None:
            asked[len(page.heard)] = seat
            look(page)
        elif page.state["can"]["play_out"] and rng.random() < 0.2:
            finishers[page.game["deal"]].add(page.state["seat"])
            page.do("play_out")
        else:
            page.move(rng.choice(page.game["legal"][:3]))
    games, holder = games_by_revision(me.host, page.id), NOBODY
    assert {told["seat"] for told in watcher.heard} == {NOBODY}
    for place, told in [*enumerate(page.heard), *((None, told) for told in watcher.heard)]:
        if told["type"] != "view":
            assert not CARD.search(json.dumps(told))
            continue
        game, holder = games[told["revision"]], asked.get(place, holder)
        assert told["seat"] in (holder, NOBODY)
        holder = told["seat"]
        if game.turn is not None:
            assert set(CARD.findall(json.dumps(told))) <= cards_known(game, holder)
        if holder != NOBODY:
            assert game.turn is not None
            another = game.turn not in (holder, *finishers[len(game.deals)])
            assert not (another and people[game.turn] == "x") or skipped_move(game.deals[-1])
    assert len(asked) > 10


def test_what_is_skipped_and_what_all_are_shown_do_not_depend_on_hidden_cards():
    rng, skipped, passed = random.Random(1), set(), 0
    for seed in range(150):
        for game in positions(seed, deals=2):
            if game.turn is None or len(game.legal_moves) > 1:
                assert game.turn is None or skipped_move(game.deals[-1]) is None
                continue
            move, last_card = skipped_move(game.deals[-1]), len(game.view(game.turn).hand) == 1
            assert move in (None, *game.legal_moves)
            assert move or not last_card
            passed += move is None
            if move and not last_card:
                skipped.add(game.deals[-1].phase)
            for seat in set(range(game.rules.players)) - {game.turn}:
                if other := swap_unseen(game, seat, rng, tries=9):
                    assert public_view(other) == public_view(game)
                    assert bool(skipped_move(other.deals[-1])) == bool(move)
                    assert last_card or not move or other.legal_moves == (move,)
    assert skipped == {"auction", "contract", "play"}
    assert passed > 500


def test_a_pass_is_skipped_only_if_no_hand_could_do_anything_else():
    def skipped(moves, scores=None, **options):
        rules = Rules(**{"four_nines": "no", **options})
        game = after(dealt("AH KH QH", "9H 9D JH JD JC 10S 10C", rules=rules, scores=scores), moves)
        assert list(map(str, game.legal_moves)) == ["pass"]
        return skipped_move(game.deals[-1]) is not None

    assert skipped("bid 100", (0, -200, 0), silence=True)
    assert not skipped("bid 100", (0, -200, 0), silence=True, four_nines="dealt")
    assert not skipped("bid 100", (0, -200, 0), silence=True, weak_hand=14)
    assert not skipped("bid 120")  # For want of a marriage.


def test_the_last_trick_needs_no_passing_but_a_card_that_the_hand_forces_does(visit):
    me = visit(decks=[ALL_TOPS])
    page = me.play(**wish("xxx"))
    play(page, "bid 100", "pass", "pass", "give 9D 9H", "contract 100", "AH")
    assert waiting(page) == 1
    look(page)
    assert page.game["legal"] == ["KH"]
    while sum(page.game["hand_sizes"]) > 4:
        play(page, None)
    look(page)
    page.move()
    assert page.game["phase"] == "over"
    assert page.state["seat"] == NOBODY


def test_a_hand_is_sent_only_after_its_owner_asks_and_until_the_turn_passes(me):
    page = me.play(**wish("xx-"))
    assert (waiting(page), page.game["hand"], page.game["legal"]) == (0, [], [])
    assert page.refused("move", move="bid 100") == "not_now"
    assert [page.refused("look", seat=seat) for seat in (1, 2, -1, 9)] == ["not_now"] * 4
    page.do("look", seat=0)
    assert (waiting(page), len(page.game["hand"])) == (None, 7)
    assert me.sit(page.id).game["hand"] == me.ask(GetTable(page.id))["game"]["hand"] == []
    revision = page.state["revision"]
    page.move("bid 100")
    assert (waiting(page), page.game["hand"]) == (1, [])
    assert page.refused("look", seat=1, revision=revision) == "stale"
    assert Browser(me.host).sit(page.id).closed == "no_table"


def test_a_hand_goes_as_soon_as_another_person_is_sure_to_come_first(me):
    page = me.play(**wish("x-x"))
    look(page)
    page.heard.clear()
    page.move("bid 100")
    assert [told["game"]["hand"] for told in page.heard if told["type"] == "view"] == [[], []]


def test_whoever_moves_twice_running_keeps_the_phone(visit):
    me = visit(decks=[ALL_TOPS])
    page = me.play(**wish("xx-"))
    play(page, "bid 100", "pass")
    look(page)
    for move in ("give 9D 9H", "contract 100"):
        page.move(move)
        assert page.state["seat"] == 0


def test_whoever_has_only_computers_between_their_turns_keeps_the_phone(visit):
    page = visit(decks=[ALL_TOPS], bots=passers).play(**wish("x--x"))  # The other person deals.
    look(page)
    while page.game["phase"] != "over":
        assert page.state["seat"] == 0
        page.move()
    assert page.state["seat"] == NOBODY


def test_a_dark_bidder_gets_the_phone_but_no_cards_and_cannot_take_a_look_back(me):
    options = {"dark_bid": True, "jump_bids": False, "four_nines": "no"}
    page = me.play(**wish("xx-", options=options, take_backs=True))
    look(page)
    assert (page.game["hand"], page.game["legal"]) == ([], ["look", "dark"])
    page.move("look")
    assert (len(page.game["hand"]), page.game["legal"]) == (7, ["bid 100"])
    assert page.refused("take_back") == "no_take_back"


def test_the_curtain_tells_what_has_happened_since_that_persons_turn(visit):
    page = visit(
        decks=[deck("AH KH QH AC 10C KS QS", "10H 9H AD 10D JC 9S JS", "JH KD QD 9D KC QC 10S")]
    ).play(**wish("xxx"))
    nothing = {
        "first": False,
        "calls": [],
        "musik": False,
        "contract": False,
        "tricks": [],
    }

    def told():
        recap = page.state["phone"]["curtain"]["recap"]
        return {name: part for name, part in recap.items() if part != nothing[name]}

    play(page, "bid 100", "bid 110")
    assert told() == {"first": True, "calls": [[0, "bid 100"], [1, "bid 110"]]}
    play(page, "pass", "bid 120", "pass")
    assert told() == {"calls": [[1, "pass"]], "musik": True}
    play(page, "give JD 9C", "contract 120", "AH", "9H")
    begun = {"cards": [[0, "AH"], [1, "9H"]], "winner": None, "marriage": None}
    steps = {"musik": True, "contract": True}
    assert told() == {"calls": [[0, "bid 120"], [1, "pass"]], **steps, "tricks": [begun]}
    play(page, "JH", "marriage QH")
    assert told()["tricks"] == [
        {"cards": [[0, "AH"], [1, "9H"], [2, "JH"]], "winner": 0, "marriage": None},
        {"cards": [[0, "QH"]], "winner": None, "marriage": 0},
    ]


def test_a_take_back_goes_to_the_last_move_asked_for_even_if_it_was_forced(visit):
    page = visit(decks=[ALL_TOPS]).play(**wish("xxx", take_backs=True))
    assert page.refused("take_back") == "no_take_back"
    play(page, "bid 100", "pass", "pass", "give 9D 9H", "contract 100", "AH", "KH")
    page.do("take_back")
    assert (waiting(page), page.game["trick"], page.game["hand"]) == (1, [[0, "AH"]], [])
    look(page)
    assert page.refused("take_back") == "no_take_back"  # That move is Ola's.
    play_deal(page)
    assert page.refused("take_back") == "no_take_back"


def test_help_is_only_for_the_person_on_turn_who_asks_by_their_seat(me):
    page = me.play(**wish("xx-", hints=True))
    for seat in (None, NOBODY, 1, 2, 9):
        asks = (
            GetHint(*page.turn, seat),
            CheckMove(*page.turn, "bid 100", seat),
            GetExample(*page.turn, "bid 100", "bid 110", seat),
        )
        assert list(map(me.refused, asks)) == ["not_now"] * 3
    play(page, "bid 100")
    assert me.ask(GetHint(*page.turn, 1))["suggestions"]
    unaided = me.play(**wish("xx-"))
    assert me.refused(GetHint(*unaided.turn, 0)) == "no_hints"


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("leave", {"seat": 1}),
        ("stand_in", {"seat": 1}),
        ("say", {"phrase": "oops"}),
        ("next", {}),
        ("rematch", {}),
    ],
)
def test_seats_do_not_change_hands(me, command, fields):
    page = me.play(**wish())
    look(page)
    assert page.refused(command, **fields) == "not_now"


def test_nobody_can_look_at_another_seat_at_any_other_table(me, friends):
    _, _, (ola, _) = friends()
    assert [page.refused("look", seat=1) for page in (me.play(), ola)] == ["not_now"] * 2
