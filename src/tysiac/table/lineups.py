"""Who played which deals of a game among friends, where seats change hands."""

from collections.abc import Iterable
from itertools import groupby

from tysiac.formats.notes import Lineups, Names
from tysiac.game import is_text
from tysiac.protocol.sheet import SheetRow
from tysiac.table.names import NAME_LENGTH


def of_sheet(sheet: Iterable[SheetRow]) -> tuple[tuple[int, tuple[str | None, ...]], ...]:
    """A game that is not among friends has none."""
    runs = groupby(sheet, lambda row: row.get("names"))
    return tuple((next(rows)["number"], tuple(names)) for names, rows in runs if names)


def by_deal(lineups: Lineups, deals: int) -> list[Names]:
    ends = [*(first for first, _ in lineups), deals + 1][1:]
    spans = zip(lineups, ends, strict=True)
    return [names for (first, names), end in spans for _ in range(first, end)]


def holders(lineups: Lineups, deals: int, seat: int, computer: str) -> str:
    """One name for a seat, as a record needs: "Jan", or "Jan (1–3) / Ewa (4)"."""
    called = [names[seat] or computer for names in by_deal(lineups, deals)]
    numbers = groupby(range(1, deals + 1), lambda number: called[number - 1])
    runs = [(name, list(own)) for name, own in numbers]
    if len(runs) == 1:
        return called[0]
    return " / ".join(
        f"{name} ({own[0]}–{own[-1]})" if own[1:] else f"{name} ({own[0]})" for name, own in runs
    )


def is_sound(lineups: Lineups, players: int, deals: int) -> bool:
    firsts = [first for first, _ in lineups]
    return not lineups or (
        firsts == sorted(set(firsts))
        and firsts[0] == 1
        and firsts[-1] <= deals
        and all(len(names) == players for _, names in lineups)
        and all(name is None or _is_name(name) for _, names in lineups for name in names)
    )


def _is_name(name: str) -> bool:
    return 0 < len(name) <= NAME_LENGTH and is_text(name) and "\0" not in name
