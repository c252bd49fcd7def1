"""The shipped puzzles, the rating, and the miner."""

import gzip
import hashlib
import random
from collections import Counter

import pytest

from tools.puzzles import answers, check, difficulty, mining
from tools.puzzles.revising import revised
from tysiac.formats.progress import PuzzleTry
from tysiac.formats.themes import Theme
from tysiac.moves import Move
from tysiac.position import Phase
from tysiac.practice.puzzles import FILE, Puzzle, moves_in, offered, shipped
from tysiac.practice.rating import next_puzzle, rating_of
from tysiac.rules import PRESETS
from tysiac.view import view_of

PUZZLES = list(offered().values())


def tried(number, difficulty=1000, right=True):
    return PuzzleTry(number, difficulty, float(number), right, right)


def test_there_are_enough_in_little_space_on_every_theme_and_preset():
    assert len(PUZZLES) >= 1000
    assert len(gzip.compress(FILE.read_bytes())) < 150_000
    assert min(Counter(puzzle.theme for puzzle in PUZZLES)[theme] for theme in Theme) >= 20
    assert min(Counter(puzzle.preset for puzzle in PUZZLES)[name] for name in PRESETS) >= 200


def test_each_is_a_choice_of_seat_0_with_a_right_and_a_wrong_move():
    kinds = Counter()
    for puzzle in PUZZLES:
        deal, accepted = puzzle.position(), moves_in(puzzle.accepted)
        (tempting,) = moves_in(puzzle.tempting)
        assert deal.turn == 0
        assert {*accepted, tempting} <= set(deal.legal_moves)
        assert tempting not in accepted
        assert not answers.is_disputed(view_of(deal, 0), accepted)
        kinds["defence" if deal.phase is Phase.PLAY and deal.bidder else deal.phase] += 1
    wanted = Phase.AUCTION, Phase.GIVE, Phase.CONTRACT, Phase.PLAY, "defence"
    assert min(kinds[kind] for kind in wanted) >= 50


def test_a_released_number_still_names_its_position():
    released = [(p.preset, p.dealer, p.scores, p.cards, p.moves) for p in shipped().values()]
    assert hashlib.sha256(repr(released[:1010]).encode()).hexdigest()[:16] == "6375818bc0dfe9d4"


def test_a_puzzle_that_turns_on_a_few_percent_is_not_easy():
    puzzle = shipped()[634]
    view, (best, *_) = view_of(puzzle.position(), 0), moves_in(puzzle.accepted)
    assert difficulty.is_fine_point(view, best, Move.parse("JH"))
    assert puzzle.difficulty >= difficulty.FINE_POINT > difficulty.EASY
    plain = view_of(shipped()[690].position(), 0)
    assert not difficulty.is_fine_point(plain, Move.parse("pass"), Move.parse("bid 110"))


@pytest.mark.slow
def test_a_sample_of_puzzles_is_as_todays_engine_and_coach_would_make_it():
    for puzzle in random.Random(2).sample(PUZZLES, 8):
        assert revised(puzzle) == puzzle


def test_no_puzzle_in_a_sample_accepts_a_mistake():
    several = [number for number, puzzle in shipped().items() if "," in puzzle.accepted]
    assert check.accepted_mistakes([2, 55, 479, *random.Random(1).sample(several, 12)]) == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "mistake"),
    [(2, "bid 135"), (55, "contract 110")],
    ids=["not surely a margin behind", "gains points and loses the game"],
)
def test_the_miner_accepts_no_mistake(number, mistake):
    puzzle, move = shipped()[number], Move.parse(mistake)
    view = view_of(puzzle.position(), 0)
    assert answers.gaps(view, seed=1)[move].least < answers.MARGIN
    assert answers.mistakes_among(view, [move]) == [move]
    accepted = answers.accepted_moves(view)
    assert moves_in(puzzle.accepted)[0] in accepted
    assert move not in accepted


@pytest.mark.slow
def test_a_mined_puzzle_repeats_and_keeps_its_answer_and_a_wrong_one_does_not():
    some = mining.Quota([], 1000)
    seed, puzzle = next((n, found) for n in range(1, 50) if (found := mining.mine(n, some)))
    assert mining.mine(seed, some) == Puzzle.read(puzzle.line())
    assert mining.mine(seed, mining.Quota([puzzle] * mining.MOST_OF_A_KIND, 1000)) != puzzle
    assert check.keeps_its_answer(puzzle, seed=7)
    assert not check.keeps_its_answer(puzzle._replace(accepted=puzzle.tempting), seed=7)


@pytest.mark.parametrize(
    ("tries", "rating"),
    [
        ([], 1000),
        ([tried(1)], 1032),
        ([tried(1, right=False)], 968),
        ([tried(1, 1400)], 1058),
        ([tried(2, right=False), tried(1)], 997),
    ],
)
def test_the_rating_follows_elo_in_the_order_of_the_answers(tries, rating):
    assert rating_of(tries) == rating


def test_with_no_new_puzzle_left_an_unsolved_one_comes_first():
    puzzles = {number: shipped()[number] for number in (1, 2, 3)}
    tries = {1: tried(1), 2: tried(2, right=False)}
    assert next_puzzle(puzzles, tries, "standard") == 3
    assert next_puzzle(puzzles, {**tries, 3: tried(3)}, "standard") == 2


def test_solved_puzzles_do_not_come_round_in_pairs():
    puzzles = {number: shipped()[number] for number in range(1, 21)}
    tries, given = {number: tried(number) for number in puzzles}, [None]
    for _ in range(4):
        given.append(str(next_puzzle(puzzles, tries, "standard", given[-1])))
    assert len(set(given)) > 3
