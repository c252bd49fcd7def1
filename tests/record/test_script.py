"""A record in our own layout takes a shortcut, which must read what the full reader would."""

import random

import pytest

from tests.support import random_game
from tysiac import RecordError, Rules, dumps, loads
from tysiac.edits import renamed
from tysiac.record.reader import only_outline, read_game
from tysiac.record.script import Script, as_written, skim


def read_in_full(record):
    return read_game(only_outline(record)).game


def test_whatever_we_write_takes_the_shortcut():
    for game in map(random_game, range(30)):
        record = dumps(game)
        assert as_written(record) == read_in_full(record) == game
        assert skim(record) == Script.of(game)


def test_a_changed_record_is_read_in_full_or_refused():
    game = renamed(random_game(1, Rules(), deals=2), ["Ola", "Jan", "marriage"])
    lines, chance, refused = dumps(game).split("\n"), random.Random(1), 0
    for place, line in enumerate(lines):
        label, body = chance.choice(lines).partition(":")[0], line.partition(":")[2]
        for changed in ([], [line, line], [f"{label}:{body}"], [line[:-1]], [f"{line} (100)"]):
            record = "\n".join([*lines[:place], *changed, *lines[place + 1 :]])
            try:
                expected = read_in_full(record)
            except RecordError:
                refused += 1
                with pytest.raises(RecordError):
                    loads(record)
            else:
                assert loads(record) == expected
    assert refused > len(lines)
