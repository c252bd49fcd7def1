"""Changing a game other than by a move."""

from tests.rules.helpers import WON_AT_100, sweep
from tests.support import dealt, play, positions
from tysiac import shuffled
from tysiac.edits import ended_with, renamed, taken_back, without_deal_in_play


def test_taking_back_gives_the_game_as_it_stood():
    *earlier, game = positions(1, deals=2)
    stood = [before for before in earlier if len(before.deals) == 2]
    assert len(stood) > 20
    assert [taken_back(game, ply) for ply in range(len(stood))] == stood


def test_a_stored_result_stands_wherever_the_moves_led():
    game, result = play(dealt(), WON_AT_100), sweep(contract=120).results[0]
    ended = ended_with(game, result)
    assert (ended.turn, ended.scores, ended.dealer) == (None, (120, 0, 0), 0)
    assert ended.deal(shuffled(1)).view(0).scores == (120, 0, 0)
    assert (game.turn, game.scores) == (0, (0, 0, 0))


def test_only_a_deal_in_play_is_dropped():
    game = sweep()
    assert without_deal_in_play(game.deal(shuffled(1))) == without_deal_in_play(game) == game


def test_renaming_changes_nothing_else():
    names, scores = ("Ola", "Jan", "Ewa"), (10, 20, 30)
    game = play(dealt(scores=scores), WON_AT_100)
    assert renamed(game, names) == play(dealt(scores=scores, names=names), WON_AT_100)
