"""A scripted device that copies games to the server, which reads none of them."""

import random
from typing import Any

from tools.benchmarks.load.client import Message, call, headers_of
from tysiac import shuffled
from tysiac.formats import copy

_TEXT = "".join(f'"{" ".join(map(str, shuffled(seed)))}"\\n' for seed in range(1000))


class Device:
    """Its games are 4 to 8 kB each."""

    def __init__(self, port: int, number: int, token: str) -> None:
        self.random = random.Random(number)
        self.mark: Message = {}
        self._port, self._headers = port, headers_of(number, token)
        self._versions: dict[int, list[str]] = {}

    def ask(self, request: str, **fields: object) -> Any:
        return call(self._port, f"/api/{request}", fields, **self._headers)

    def next_version(self, game: int) -> Message:
        """A game's item, after one more deal."""
        names = self._versions.setdefault(game, [])
        names.append(copy.name_of(str(self.random.random())))
        start = self.random.randrange(len(_TEXT) - 8000)
        body = names[-1] + _TEXT[start : start + self.random.randint(4000, 8000)]
        return {"name": names[-1], "body": body, "replaces": names[:-1][-30:]}

    def batch(self, first: int) -> list[Message]:
        """As many games, from this one on, as a device sends at once."""
        items: list[Message] = []
        while sum(len(item["body"]) for item in items) < copy.BATCH_BYTES:
            items.append(self.next_version(first + len(items)))
        return items

    def exchange(self, items: list[Message]) -> Message:
        answer: Message = self.ask("Exchange", mark=self.mark, items=items)
        self.mark = answer["mark"]
        return answer

    def send(self, items: list[Message]) -> None:
        answer = self.exchange(items)
        if answer["behind"] or answer["left_out"] or not answer["on"]:
            raise SystemExit(f"items were not stored: {answer | {'items': '...'}}")

    def read_all(self) -> dict[str, str]:
        """As a second phone would: each item's body, by its name."""
        self.mark, found = {}, dict[str, str]()
        while (answer := self.exchange([]))["behind"]:
            found |= {item["name"]: item["body"] for item in answer["items"]}
        return found
