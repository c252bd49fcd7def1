"""`tysiac play`, typed at as a person or a pipe would."""

import io
import os
import random
import re
import signal
import subprocess
import sys

import pytest

from tests.support import dealt, play, positions, random_game, random_rules, seen_cards
from tysiac import Game, Rules, dumps, loads
from tysiac.bots import Bot
from tysiac.cards import PACK
from tysiac.cli.main import main
from tysiac.cli.terminal import saves
from tysiac.cli.terminal.prompt import Prompt
from tysiac.language import LANGUAGES, translate
from tysiac.language.words import card_text, move_text
from tysiac.moves import Kind

AUCTION = dealt("AH 10H KH QH JH AC 9S", "", "", "10C JS 9D", names=("Ola", "Jan", "[red]Ewa"))
GIVING = play(AUCTION, "bid 100, pass, pass")
LEADING = play(GIVING, "give JS 9D, contract 100")
MARRYING = play(LEADING, "AH, 9H, 9C")


class Terminal:
    def __init__(self, monkeypatch, capsys, folder):
        self.monkeypatch, self.capsys, self.folder = monkeypatch, capsys, folder
        self.file = folder / "game-1.txt"
        monkeypatch.setattr(saves, "folder", lambda: folder)
        monkeypatch.delenv("FORCE_COLOR", raising=False)

    @property
    def game(self):
        return loads(self.file.read_bytes())

    def run(self, typed="", *options, saved=None, level="beginner", language="en"):
        if saved:
            self.file.write_text(dumps(saved), encoding="utf-8")
        self.monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        chosen = ["--level", level] if level else []
        self.status = main(["play", "--seed", "1", "--language", language, *chosen, *options])
        out, err = self.capsys.readouterr()
        return out + err


@pytest.fixture
def terminal(monkeypatch, capsys, tmp_path):
    return Terminal(monkeypatch, capsys, tmp_path)


@pytest.mark.parametrize(
    ("language", "game", "typed", "meant"),
    [
        ("en", AUCTION, " 110 ", "bid 110"),
        ("en", AUCTION, "B 120", "bid 120"),
        ("pl", AUCTION, "daje 110", "bid 110"),
        ("uk", AUCTION, "Пас", "pass"),
        ("en", AUCTION, "", None),
        ("en", play(dealt(), "bid 100, bid 110, pass, bid 400"), "", "pass"),
        ("en", GIVING, "9s, js", "give 9S JS"),
        ("en", GIVING, "1 6", "give AH AC"),
        ("en", GIVING, "9s", None),
        ("en", GIVING.play("give JS 9D"), "120", "contract 120"),
        ("en", LEADING, "t h", "10H"),
        ("en", LEADING, "Queen of  Hearts", "QH"),
        ("pl", LEADING, "melduję dama kier", "marriage QH"),
        ("ru", LEADING, "м дч", "marriage QH"),
        ("ru", LEADING, "Т♣", "AC"),
        ("en", LEADING, "m 3", "marriage KH"),
        ("pl", LEADING, "as kier", "AH"),
        ("pl", LEADING, "D kier meldunek", "marriage QH"),
        ("uk", LEADING, "марʼяж чирвова дама", "marriage QH"),
        ("ru", LEADING, "хвалю Дч", "marriage QH"),
        ("ru", LEADING, "марьяж дама червей", "marriage QH"),
        ("ru", GIVING, "снос 9п Вп", "give 9S JS"),
        ("pl", GIVING, "poddaję", "concede"),
        ("pl", GIVING, "bomba", "concede"),
        ("en", GIVING, "2. gifts: 9s js", "give 9S JS"),
        ("en", LEADING, "9", None),
        ("en", LEADING, "AH AC", None),
    ],
)
def test_forgiving_input(language, game, typed, meant):
    move = Prompt(language).move(typed, game.view(game.turn))
    assert (move and str(move)) == meant


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_move_can_be_typed_as_a_hint_words_it(language):
    prompt, kinds = Prompt(language), set()
    options = {"dark_bid": True, "weak_hand": 18, "poor_musik": 6, "first_lead_marriage": True}
    for seed in range(8):
        rules = Rules.preset("russian", players=2 + seed % 2, **options)
        for game in positions(seed, rules, deals=2, from_zero=True):
            for move in {move.kind: move for move in game.legal_moves}.values():
                text, view = move_text(move, language), game.view(game.turn)
                for typed in (text, text.upper(), f"★ {text} (+3)"):
                    assert prompt.move(typed, view) == move, typed
                kinds.add(move.kind)
    assert kinds == set(Kind)


def test_a_line_of_a_real_hint_makes_its_move(terminal):
    line = terminal.run("hint\n", saved=GIVING).split("\n★ ")[1].splitlines()[0]
    terminal.run(f"★ {line}\n")
    assert line.startswith(move_text(terminal.game.deals[0].history[-1][1], "en"))


def test_between_deals_only_enter_deals_and_review_reviews(terminal):
    finished = random_game(1, Rules(), deals=1, from_zero=True)
    out = terminal.run("what\nreview\n", saved=finished)
    assert terminal.game == finished
    assert "not understand" in out
    assert re.search(r"> review\n(.*\n)*Deal 1\. .*\n  \w", out)
    terminal.run("\n")
    assert len(terminal.game.deals) == 2


def test_the_default_opponents_need_no_warming_up(terminal):
    out = terminal.run("100\n", saved=AUCTION, level="club")
    assert len(terminal.game.deals[0].history) > 1
    assert translate("en", "terminal.warming") not in out


def test_a_deal_in_play_is_not_reviewed(terminal):
    assert "No deal has been finished" in terminal.run("review\n", saved=MARRYING)


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES * 2)))
def test_whole_games_under_any_rules_show_no_unseen_card(terminal, seed, language):
    rules = random_rules(random.Random(seed), players=2 + seed % 3, target=500, last_stretch=0)
    bot, shown = Bot("beginner", seed), []

    def person(_prompt):
        game, text = terminal.game, terminal.capsys.readouterr().out
        if game.turn is None:
            return ""
        assert len(game.deals) < 80
        title = translate(language, "terminal.deal", number=len(game.deals), dealer="")
        shown[:] = [text.split(title)[1]] if title in text else [*shown, text]
        visible = {card for card in PACK if card_text(language, card) in "".join(shown)}
        assert set(game.view(0).hand) <= visible <= seen_cards(game, 0)
        asked = translate(language, "terminal.declare") in text
        return "no" if asked else str(bot.choose(game.view(0)))

    terminal.monkeypatch.setattr("builtins.input", person)
    ending = terminal.run(saved=Game(rules, scores=[320] * rules.players), language=language)
    game = terminal.game
    assert terminal.status == 0
    assert translate(language, "terminal.winner", name=game.names[game.winner]) in ending


def test_a_named_opponent_is_introduced_with_its_habit_and_is_kept_in_the_file(terminal):
    terminal.run("100\n", saved=AUCTION, level="gambler")
    assert "plays like Kuba. Bids more than" in terminal.run("quit\n", level=None)


def test_the_end_of_input_saves_and_the_next_run_resumes_at_the_same_level(terminal):
    assert str(terminal.file) in terminal.run("100\n")
    saved = terminal.game
    assert (terminal.status, str(saved.deals[0].history[0][1])) == (0, "bid 100")
    resumed = terminal.run("quit\n", level=None)
    assert "Opponents: Beginner" in resumed
    assert "You: bid 100" in resumed
    assert terminal.game == saved


def test_a_game_that_nobody_has_typed_in_is_read_once_on_resuming(terminal, monkeypatch):
    terminal.run("100\nundo\n", saved=AUCTION)
    monkeypatch.delattr(saves, "Transcript")
    terminal.run("100\n")
    assert str(terminal.game.deals[0].history[0][1]) == "bid 100"


def test_a_new_game_leaves_the_old_one_alone(terminal):
    terminal.run("", "--new", "--rules", "polish", "--set", "players=2", saved=LEADING)
    assert terminal.game == LEADING
    assert loads((terminal.folder / "game-2.txt").read_bytes()).rules == Rules.preset(
        "polish", players=2
    )


def test_refusals_and_commands_change_nothing(terminal):
    out = terminal.run("pass\n105\nwhat\n\nundo\nhelp\nscore\nrules\n", saved=AUCTION)
    for words in (
        translate("en", "refusal.must_open")[:15],
        "steps of 10",
        "not understand",
        "no choice",
        "take back your last",
    ):
        assert words in out
    assert "Head the trick: Yes" in out
    assert re.search(r"Ola +Jan +\[red\]Ewa\n +0 +0 +0", out)
    assert terminal.file.read_text(encoding="utf-8") == dumps(AUCTION)


def test_the_rules_leave_out_options_that_have_no_effect(terminal):
    fine, bolts = (translate("en", f"option.label.{name}") for name in ("fine", "double_bolts"))
    assert f"{fine}: " not in terminal.run("rules\n")
    out = terminal.run("rules\n", "--new", "--rules", "ukrainian")
    assert (f"{fine}: " in out, f"{bolts}: " in out) == (True, False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_conceding_after_the_gifts_shows_its_cost_and_what_is_left(terminal, language):
    rules = Rules(concede="rospis", concede_after_gifts=True, concede_limit=2)
    saved = play(dealt(rules=rules, names=("A", "B", "C")), "bid 110, pass, pass, give AH 10H")
    out = terminal.run("concede\n", saved=saved, language=language)
    assert translate(language, "terminal.concessions", cost="A -110, B +60, C +60", left=2) in out
    assert terminal.game.scores == (-110, 60, 60)


def test_a_player_who_may_not_bid_is_told_why_before_trying(terminal):
    saved = dealt(rules=Rules(silence=True), scores=(-120, 0, 0))
    assert "On -120 or less you may only open with 100." in terminal.run(saved=saved)
    assert "or less" not in terminal.run(saved=AUCTION)


def test_a_rounded_contract_and_a_free_miss_are_explained(terminal):
    rules = Rules.preset("russian", round_bidder=True, barrel_free_misses=True)
    game = dealt("9H 9D 9C JH JD JC QH", rules=rules, scores=(880, 0, 0))
    game = play(game, "bid 120, pass, pass, give QS JS, contract 120")
    assert "the bidder needs 118" in terminal.run(saved=game)
    while len(game.view(0).hand) > 1:
        game = game.play(game.legal_moves[0])
    assert "subtracts nothing (120 not counted)" in terminal.run(saved=game)


def test_undo_goes_back_past_the_replies(terminal):
    assert "Taken back" in terminal.run("AC\nundo\n", saved=LEADING)
    assert terminal.game == LEADING


@pytest.mark.parametrize(("answer", "trumps"), [("", "H"), ("eh\ny", "H"), ("no", None)])
def test_leading_from_a_marriage_offers_to_declare(terminal, answer, trumps):
    terminal.run(f"qh\n{answer}\n", saved=MARRYING)
    assert terminal.game.view(0).trumps == trumps


def test_a_hint_names_a_move_and_makes_none(terminal):
    hint = terminal.run("hint\n", saved=MARRYING).split("> hint")[1]
    assert re.search("[♥♦♣♠]", hint)
    assert terminal.game == MARRYING


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--level", "god"], "beginner, casual"),
        (["--language", "de"], "en, pl, ru, uk"),
        (["--set", "target=7"], "500, 1000, 1001"),
        (["--rules", "russian"], "--new"),
        (["--frobnicate"], "--frobnicate"),
    ],
)
def test_a_mistake_is_one_line_and_loses_nothing(terminal, options, words):
    (line,) = terminal.run("", *options, saved=LEADING).splitlines()
    assert (terminal.status, terminal.game) == (2, LEADING)
    assert words in line


def test_a_damaged_save_is_named_and_kept(terminal):
    terminal.file.write_text("tysiac 1\nnonsense\n")
    assert re.search("game-1.txt: line 2: .*--new", terminal.run())
    assert (terminal.status, terminal.file.read_text()) == (2, "tysiac 1\nnonsense\n")


def test_a_full_disk_leaves_the_last_save_whole(terminal):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    terminal.monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in terminal.run("AC\n", saved=LEADING)
    assert (terminal.status, terminal.game) == (2, LEADING)
    assert list(terminal.folder.iterdir()) == [terminal.file]


def test_two_terminals_cannot_share_a_game(terminal):
    with saves.locked(terminal.file):
        assert "another terminal" in terminal.run("AC\n", saved=LEADING)
    assert terminal.game == LEADING


@pytest.mark.parametrize(
    ("variables", "coloured"),
    [({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_colour(terminal, variables, coloured):
    terminal.monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in {"TERM": "xterm-256color", **variables}.items():
        terminal.monkeypatch.setenv(name, value)
    assert ("\x1b[" in terminal.run(saved=LEADING)) is coloured


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C there")
def test_ctrl_c_in_a_real_process_that_cannot_print_suit_signs(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(dumps(LEADING), encoding="utf-8")
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "tysiac",
            "play",
            "--level=beginner",
            "--language=en",
            f"--file={file}",
        ],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509 - a background run inherits it ignored
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        assert any("AH  10H  KH" in line for line in process.stdout)
        # More than a pipe holds, so this returns only once the game is reading its answer.
        process.stdin.write(" " * 2**21)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        # Python notices a signal that comes between two reads only after the second.
        rest, _ = process.communicate("AC\n")
    assert (process.returncode, loads(file.read_bytes())) == (0, LEADING)
    assert rest.splitlines()[-1] == f"The game is saved in {file}"


TYPED = """Piątek u babci
gracze: Ola, Jan i Zosia   # Jan came late
rozdaje: Zosia

rozdanie
Ola: A♥ K♥ D♥ W♥ A♣ 10♣ 9♠
Jan: 10♥ A♦ K♦ W♦ K♣ D♠ W♠
musik: 10♠ W♣ 9♦
100, pas, pas
oddaję 9♠ 9♦
A♣-K♣-9♣ {an easy start}
# what now?
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_playing_on_adds_to_a_typed_record_in_its_own_encoding(terminal, encoding, line_end):
    typed = TYPED.replace("\n", line_end).encode(encoding)
    terminal.file.write_bytes(typed)
    terminal.run("AH\nquit\n", f"--file={terminal.file}")
    assert "Opponents: Beginner" in terminal.run("10C\nquit\n", level=None)
    assert terminal.file.read_bytes().startswith(typed)
    assert terminal.file.read_bytes().decode(encoding).count("# level") == 1
    assert len(terminal.game.deals[0].tricks) >= 3


def test_the_next_deal_leaves_a_typed_record_as_it_is(terminal):
    typed = dumps(random_game(1, Rules(), deals=1, from_zero=True)) + "# well played\n"
    terminal.file.write_text(typed, encoding="utf-8")
    terminal.run("\nquit\n", f"--file={terminal.file}")
    assert terminal.file.read_text(encoding="utf-8").startswith(f"{typed}\ndeal 2\n")


def test_undo_keeps_a_typed_line_as_a_comment(terminal):
    terminal.file.write_text(TYPED, encoding="utf-8")
    terminal.run("undo\n")
    assert terminal.game.deals[0].tricks == ()
    assert terminal.file.read_text(encoding="utf-8").startswith(TYPED.replace("A♣-", "# undo: A♣-"))


def edited_between_moves(terminal, edit):
    """Play a card, change the file as an editor would, and play another."""
    answers = ["AH", "10C", "quit"]

    def person(_prompt):
        if len(answers) == 2:
            terminal.file.write_text(edit(terminal.file.read_text("utf-8")), encoding="utf-8")
        return answers.pop(0)

    terminal.file.write_text(TYPED, encoding="utf-8")
    terminal.monkeypatch.setattr("builtins.input", person)
    return terminal.run()


def test_a_note_typed_between_two_moves_is_kept(terminal):
    edited_between_moves(terminal, lambda text: f"{text}# a new thought\n")
    assert "# a new thought\n" in terminal.file.read_text(encoding="utf-8")
    assert len(terminal.game.deals[0].tricks) >= 3


@pytest.mark.parametrize("other", [dumps(AUCTION), "half a thought"], ids=["a game", "no game"])
def test_a_file_that_has_become_something_else_is_left_alone(terminal, other):
    assert str(terminal.file) in edited_between_moves(terminal, lambda _: other)
    assert (terminal.status, terminal.file.read_text(encoding="utf-8")) == (2, other)


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are not the same there")
def test_a_private_file_behind_a_link_stays_so(terminal):
    terminal.file.write_text(TYPED, encoding="utf-8")
    terminal.file.chmod(0o600)
    (link := terminal.folder / "link.txt").symlink_to(terminal.file)
    terminal.run("AH\n", f"--file={link}")
    assert (link.is_symlink(), terminal.file.stat().st_mode & 0o777) == (True, 0o600)
    assert len(terminal.game.deals[0].tricks) >= 2


def test_a_read_only_file_is_not_replaced(terminal):
    terminal.monkeypatch.setattr(os, "access", lambda _path, mode: mode != os.W_OK)
    assert "Permission denied" in terminal.run("AC\n", saved=LEADING)
    assert (terminal.status, terminal.game) == (2, LEADING)
