"""Fuzzes the parsers that meet users' text, and times each on 100 kB and on 1 MB.

    python -m tools.benchmarks.fuzz [--seed 1] [--rounds 3000]

It fails if anything but a parser's documented error comes out, or if ten times the text takes
over thirty times as long.
"""

import argparse
import base64
import json
import random
import sys
import time
import traceback
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tysiac import Card, IllegalMove, Move, RecordError, dumps, loads
from tysiac.cli.errors import CommandError
from tysiac.cli.options import chosen_rules
from tysiac.cli.terminal.prompt import Prompt
from tysiac.formats.challenge_link import read_code
from tysiac.formats.pads import Pad
from tysiac.formats.structs import parse
from tysiac.language import LANGUAGES, best_language
from tysiac.language.words import record_error_text
from tysiac.pad.sheet import score_sheet
from tysiac.protocol.commands import Envelope
from tysiac.record import read_games, vocabulary
from tysiac.refusals import Refusal
from tysiac.table.names import clean_name

SMALL, LARGE = 100_000, 1_000_000
WORST_RATIO = 30
TOO_QUICK_TO_JUDGE = 0.1

SAMPLES = [
    path.read_text(encoding="utf-8")
    for path in sorted((Path(__file__).parents[2] / "samples").glob("*.txt"))
]
DEAL = SAMPLES[0]
HEAD, CARDS = DEAL[: DEAL.index("hand")], DEAL[DEAL.index("hand") : DEAL.index("bid 100")]
ANNOTATED = DEAL.replace("marriage QH", "QH! (100) {trumps}") + "Result: Ola 140 (+140), Jan 0\n"
STEPS = [loads(DEAL[: DEAL.index(move)]) for move in ("bid 100", "give", "contract", "AH 10H")]
PROMPTS = [Prompt(language) for language in LANGUAGES]
ROW = {"dealer": 2, "bidder": 0, "contract": 100, "cards": [60, 30, 30], "marriages": {"H": 0}}
PAD = json.dumps({"names": ["A", "B", "C"], "rules": {"target": 500}, "dealer": 2, "rows": [ROW]})
COMMAND = json.dumps({"id": 1, "revision": 2, "command": {"type": "move", "move": "AH"}})
CHALLENGE = json.dumps(
    [1, "seed", "polish", {"players": 4}, "sender", "Ola", "3", [["made", 0, 120, 120, 95]] * 5]
)
PIECES = [
    *'\n\r\t :,;#"\\=?.()-–→{}[]\0\x1b\u0301\u2028\u3164\ufeff\ud800²٣İß',
    *["tysiac 1\n", "deal\n", "Ola", "Jan:", "hand", "100", "110", "1.", "2:", "9" * 5000],
    *["AH", "as", "KD", "♥AKQ", "9S", "to", "of", "null", "-1", "1e999"],
    *["!", "//", "„", "”", "(100)", "(21)", "+40", "and", "plays", "Wynik:", "140 0 30\n"],
    *sorted({*vocabulary.VERBS, *vocabulary.HEADINGS, *vocabulary.SUITS, *vocabulary.RANKS}),
]


class Parser(NamedTuple):
    """A way in for text, the errors that it documents, and some text that it accepts."""

    read: Callable[[str], object]
    errors: tuple[type[Exception], ...]
    samples: list[str]


def read_back(text: str) -> None:
    """What reads must be written and read again, and what does not must be said in any language."""
    try:
        games = read_games(text)
    except RecordError as error:
        for language in LANGUAGES:
            record_error_text(language, error)
        raise
    for game in games:
        assert loads(dumps(game)) == game


def type_in(text: str) -> None:
    for prompt, game in zip(PROMPTS, STEPS, strict=True):
        prompt.command(text)
        prompt.move(text, game.view(game.turn or 0))


def as_file(text: str) -> bytes:
    encoding = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251")[len(text) % 5]
    return text.encode(encoding, errors="replace")[: len(text) * 4 // (1 + len(text) % 3)]


def open_challenge(text: str) -> None:
    """Packed afresh, or the checksum would refuse nearly every text."""
    read_code(base64.b32encode(zlib.compress(text.encode(errors="replace"))).decode())


PARSERS = {
    "record": Parser(read_back, (RecordError,), [*SAMPLES, DEAL * 2, ANNOTATED]),
    "file": Parser(lambda text: loads(as_file(text)), (RecordError,), SAMPLES),
    "move": Parser(Move.parse, (IllegalMove,), ["bid 110", "give 9S JC", "marriage QH"]),
    "card": Parser(Card.parse, (ValueError,), ["10H"]),
    "rules": Parser(lambda text: chosen_rules("polish", [text]), (CommandError,), ["target=500"]),
    "name": Parser(clean_name, (Refusal,), ["Мар’яна"]),
    "terminal": Parser(type_in, (), ["1. gifts: 9♠ 9♦ (+3). Why.", "m 3", "dama kier", "110"]),
    "language": Parser(lambda text: best_language(text.split(",")), (), ["pl-PL,en;q=0.5"]),
    "pad": Parser(lambda text: score_sheet(parse(Pad, text)), (Refusal,), [PAD]),
    "challenge": Parser(open_challenge, (Refusal,), [CHALLENGE]),
    "command": Parser(lambda text: parse(Envelope, text), (Refusal,), [COMMAND]),
}

# Each is the start of a text, what is repeated to fill it, and its end.
LINES = [("", unit, "x") for unit in ("\r", " ", "9", "a ", '"', '\\"', "(", "[", "10h ", ",")]
RECORDS = [
    *(("tysiac 1\n", unit, "x") for unit in ("\r", "\n", "\r\r\n", "#\n", "rules:\n", '"\\')),
    *(("names: ", unit, "") for unit in ("a,", '"",', 'a"\\"', "a ", "a i ", "„a", "„a ")),
    *(("scores: ", unit, "") for unit in (" ", ", ", "-", "1-", "1: ")),
    *((HEAD + CARDS, unit, "") for unit in ("{", "{a", "{}", "-", "-1", "!", "a-", "plays ")),
    *((DEAL, unit, "") for unit in ("Ola 140\n", "result ", "(21) ", "140 0 30\n")),
    (DEAL.partition("QH 9S")[0], "marriage ", ""),
    ("", "rules: polish\ntysiac 1\n", ""),
    ("rules: ", " =", ""),
    ("scores: ", "1", ""),
    ("", "A title\n", DEAL),
    ("", "tysiac 1\n", ""),
    (HEAD + "Ola: ", "d ", ""),
    (HEAD + CARDS, "Ola:\n", ""),
    (HEAD + CARDS, "Ola - ", ""),
    (HEAD + CARDS + "100 pass pass give ", "to ", ""),
    (
        "rules: forced_opening=no\n" + HEAD.removeprefix("tysiac 1\n").removesuffix("deal\n"),
        f"deal\n{CARDS}pass pass pass\n",
        "",
    ),
]


def filled(start: str, unit: str, end: str) -> Callable[[int], str]:
    return lambda size: start + unit * ((size - len(start + end)) // len(unit.encode())) + end


def accents(size: int) -> str:
    """Out of their canonical order, which makes normalising them quadratic."""
    return "a" + "\u0301" * (size // 5) + "\u0316" * (size // 5)


def long_name(size: int) -> str:
    """One long name, and many lines that name another player."""
    heading = HEAD.replace("Jan", "j " * (size // 4)) + CARDS.replace("Jan", "2")
    return heading + "Ola:\n" * (size // 11)


def shapes() -> Iterator[tuple[str, str, Callable[[int], str]]]:
    """Yield each parser's name with each long text that might slow it."""
    for name in PARSERS.keys() - {"file"}:
        for parts in LINES + RECORDS * (name == "record"):
            yield name, f"{parts[0][-12:]!a} + {parts[1][:12]!a} * n", filled(*parts)
        yield name, "accents", accents
    yield "record", "accents in a name", lambda size: f"names: {accents(size)}, b, c"
    yield "pad", "accents in a name", lambda size: PAD.replace("A", accents(size), 1)
    yield "record", "a long name", long_name


def mutated(rng: random.Random, text: str) -> str:
    for _ in range(rng.choice((1, 1, 2, 5))):
        start = rng.randrange(len(text) + 1)
        if rng.random() < 0.6:
            start = max(text.rfind(" ", 0, start), text.rfind("\n", 0, start)) + 1
        end, source = start + rng.choice((0, 0, 1, 3, 30)), rng.randrange(len(text) + 1)
        piece = rng.choice(PIECES)
        new = rng.choice(("", piece, f"{piece} ", f"{piece} ", text[source : source + 40]))
        text = text[:start] + new + text[end:]
    return text


def crashes(seed: int, rounds: int) -> Iterator[str]:
    """Yield the first undocumented error of each parser, with the text that caused it."""
    for name, parser in PARSERS.items():
        rng = random.Random(f"{seed} {name}")
        for _ in range(rounds):
            text = mutated(rng, rng.choice(parser.samples))
            try:
                with suppress(*parser.errors):
                    parser.read(text)
            except Exception:  # noqa: BLE001 - finding these is the point
                yield f"{name} fails on {text[:2000]!a}\n{traceback.format_exc()}"
                break


def seconds(name: str, text: str) -> float:
    """Processor time, which other programs on the machine change little."""
    read = read_games if name == "record" else PARSERS[name].read
    start = time.process_time()
    with suppress(*PARSERS[name].errors):
        read(text)
    return time.process_time() - start


def slow_growth() -> Iterator[str]:
    """Print each parser's slowest text, and yield every one whose time grows too fast."""
    slowest: dict[str, tuple[float, float, str]] = {}
    for name, shape, make in shapes():
        small, large = seconds(name, make(SMALL)), seconds(name, make(LARGE))
        slowest[name] = max(slowest.get(name, (0, 0, "")), (large, small, shape))
        if large > max(TOO_QUICK_TO_JUDGE, WORST_RATIO * small):
            yield f"{name} takes {small:.3f} s, then {large:.3f} s, on {shape}"
    print(f"{'parser':10}{'100 kB':>10}{'1 MB':>10}  slowest text")
    for name, (large, small, shape) in sorted(slowest.items()):
        print(f"{name:10}{small:8.3f} s{large:8.3f} s  {shape}")


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    options.add_argument("--seed", type=int, default=1)
    options.add_argument("--rounds", type=int, default=3000, help="texts for each parser")
    chosen = options.parse_args()
    faults = [*crashes(chosen.seed, chosen.rounds), *slow_growth()]
    print(*faults or [f"No fault in {chosen.rounds * len(PARSERS)} texts."], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
