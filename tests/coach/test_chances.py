"""Which chances stand beside the coach's moves, in the page and the terminal alike."""

import pytest

from tysiac.coach.chances import sampled, shown_verdict, side_by_side
from tysiac.moves import PASS
from tysiac.protocol.coach import Grade, Suggestion, Verdict


def move(net=0, win=0.3, chance=None, *, starred=False):
    return Suggestion(PASS, net, net, None if chance is None else "make", chance, win, starred)


@pytest.mark.parametrize(
    ("others", "shown"),
    [
        ([move(30)], [None, None]),
        ([move(42, starred=True), move(30)], [None, None, None]),
        ([move(55)], ["40", "30"]),
        ([move(40, win=0.4)], [None, None]),
    ],
)
def test_the_chance_of_the_game_is_shown_only_where_it_is_what_justifies_the_star(others, shown):
    moves = side_by_side([move(40, win=0.4, starred=True), *others])
    assert [each.win_shown for each in moves] == shown


@pytest.mark.parametrize(
    ("chances", "shown"),
    [
        ((1, 1), [None, None]),
        ((0, 0), [None, None]),
        ((1, 0), [">99", "<1"]),
        ((1, None), [">99", None]),
    ],
)
def test_a_contracts_chance_is_left_out_once_no_move_can_change_it(chances, shown):
    moves = side_by_side([move(chance=chance) for chance in chances])
    assert [each.chance_shown for each in moves] == shown


def test_a_sampled_chance_is_never_shown_as_a_certainty():
    shown = map(sampled, (0, 0.004, 0.005, 0.5, 0.994, 0.996, 1))
    assert list(shown) == ["<1", "<1", "1", "50", "99", ">99", ">99"]


@pytest.mark.parametrize(
    ("loss", "win_loss", "lost"), [(20, 0.009, "points"), (20, 0.01, "both"), (0.4, 0.03, "chance")]
)
def test_a_loss_is_mentioned_only_if_it_shows_when_rounded(loss, win_loss, lost):
    assert shown_verdict(Verdict(Grade.MISTAKE, move(), loss=loss, win_loss=win_loss)).lost == lost
