"""Tells a game in words. It is given views and results, so it has no secret to let out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tysiac.auction import next_bid
from tysiac.cards import Card
from tysiac.cli.terminal.prompt import laid_out, spellings
from tysiac.cli.terminal.screen import columns
from tysiac.language import translate
from tysiac.language.words import SIGNS, card_text, refusal_text
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.rules import Needs, Option, Rules, declared_options, option_text
from tysiac.scoring import Cause, Ending, Result, concessions_left
from tysiac.view import View, cost_of_conceding

_UNLISTED = (Kind.CARD, Kind.GIVE, Kind.DISCARD)
_NOT_COUNTED = (Cause.FROZEN, Cause.FREE_MISS, Cause.HELD)
_BARRED = ("silenced", "silenced_opening", "unopposed")


@dataclass(frozen=True)
class Narrator:
    """The language, and what the seats are called."""

    language: str
    names: tuple[str, ...]

    def say(self, key: str, **params: object) -> str:
        return translate(self.language, key, **params)

    def opening(self, number: int, view: View) -> Iterator[str]:
        """A deal's title, and what is special about it."""
        yield self.say("terminal.deal", number=number, dealer=self.names[view.dealer])
        yield self._by_seat(view.scores, range(len(self.names)))
        if view.golden:
            yield self.say("terminal.golden")
        if view.sitter is not None:
            yield self.say("terminal.sitter", name=self.names[view.sitter])
        yield from self._auction_end(None, view)

    def news(self, before: View, view: View) -> Iterator[str]:
        """What one move did."""
        seat, move = view.history[-1]
        yield f"  {self.names[seat]}: {self._move(move)}"
        yield from self._auction_end(before, view)
        for marriage in view.marriages[len(before.marriages) :]:
            name = self.say(f"cards.marriage.{marriage.suit or 'aces'}").capitalize()
            yield self.say("terminal.declared", marriage=name, points=marriage.points)
        for trick in view.tricks[len(before.tricks) :]:
            points = view.points[trick.winner] - before.points[trick.winner]
            yield self.say("terminal.trick", name=self.names[trick.winner], points=points)

    def position(self, view: View) -> Iterator[str]:
        """What the player needs to choose: the state of play, the hand and the moves on offer."""
        if view.phase is Phase.PLAY and view.bidder is not None:
            yield self.say(
                "terminal.status",
                name=self.names[view.bidder],
                contract=view.contract,
                trumps=SIGNS[view.trumps] if view.trumps else self.say("terminal.no_trumps"),
                points=self._by_seat(view.points, view.active),
            )
            if view.needed != view.contract:
                yield self.say("terminal.needed", points=view.needed)
        if view.trick:
            yield self.say("terminal.table", cards=self._cards(card for _, card in view.trick))
        yield from self._hand(view)
        yield from self._why_no_bids(view)
        takers = ", ".join(self.names[seat] for seat in view.after(view.seat))
        question = self.say(f"terminal.ask.{view.phase}", names=takers)
        offers = " | ".join(self._offers(view))
        yield f"{question} [{offers}]" if offers else question

    def summary(self, result: Result) -> Iterator[str]:
        """A deal's arithmetic."""
        outcome = result.outcome
        if outcome.ending is Ending.REDEAL:
            yield self.say("terminal.redeal")
            return
        for seat, line in enumerate(result.lines):
            taken = {"cards": outcome.cards[seat], "marriages": outcome.marriages[seat]}
            played = outcome.ending is Ending.PLAYED
            working = f" ({self.say('terminal.taken', **taken)})" if played else ""
            yield f"{self.names[seat]}: {line.after.total}{working}"
            for cause, change in line.events:
                step = self.say(f"score.{cause}")
                if cause in _NOT_COUNTED:
                    yield f"{'':7}  {step} {self.say('score.not_counted', count=abs(change))}"
                else:
                    yield f"{change:+7}  {step}"

    def sheet(self, start: Sequence[int], results: Sequence[Result]) -> list[str]:
        """The totals after each deal."""
        rows = [["", *self.names], ["", *map(str, start)]]
        for number, result in enumerate(results, start=1):
            if result.outcome.ending is not Ending.REDEAL:
                rows.append([f"{number}.", *(str(each.total) for each in result.standings)])
        return columns(rows)

    def rules(self, rules: Rules) -> Iterator[str]:
        """Every option that has any effect, in its group."""
        declared = declared_options()
        groups = [option["group"] for option in declared.values()]
        for name in sorted(declared, key=lambda name: groups.index(declared[name]["group"])):
            if not _applies(declared[name], rules):
                continue
            value = getattr(rules, name)
            key = option_text(value) if isinstance(value, bool) else f"{name}.{value}"
            chosen = self.say(f"option.value.{key}", barrel=rules.barrel)
            yield f"{self.say(f'option.label.{name}')}: {chosen}"

    def _auction_end(self, before: View | None, view: View) -> Iterator[str]:
        if view.bidder is not None and (before is None or before.bidder is None):
            yield self.say("terminal.bidder", name=self.names[view.bidder], bid=view.bid)
        if view.musik and not (before and before.musik):
            yield self.say("terminal.musik", cards=self._cards(view.musik))

    def _why_no_bids(self, view: View) -> Iterator[str]:
        # One step past the next bid, so that a silenced first hand is told too.
        higher = Move(Kind.BID, number=next_bid(view.rules, view.bid) + view.rules.bid_step)
        if (refusal := view.refusal(higher)) and refusal.reason in _BARRED:
            yield refusal_text(self.language, refusal)

    def _hand(self, view: View) -> list[str]:
        hand = laid_out(view.hand)
        usable = {card for move in view.legal_moves for card in move.cards}
        faces = [card_text(self.language, card) for card in hand]
        numbers = [str(n) if card in usable else "" for n, card in enumerate(hand, start=1)]
        return [line for line in columns([faces, numbers]) if line.strip()]

    def _offers(self, view: View) -> Iterator[str]:
        for kind, group in groupby(view.legal_moves, lambda move: move.kind):
            moves = list(group)
            if kind in (Kind.BID, Kind.CONTRACT) and len(moves) > 1:
                yield f"{self._move(moves[0])}–{moves[-1].number}"
            elif kind is Kind.CONCEDE:
                yield f"{self._move(moves[0])} ({self._cost_of_conceding(view)})"
            elif kind not in _UNLISTED:
                yield from map(self._move, moves)

    def _cost_of_conceding(self, view: View) -> str:
        changes = [f"{change:+}" for change in cost_of_conceding(view)]
        cost = self._by_seat(changes, range(len(changes)))
        left = concessions_left(view.rules, view.standings[view.seat])
        return cost if left is None else self.say("terminal.concessions", cost=cost, left=left)

    def _move(self, move: Move) -> str:
        verb = "" if move.kind is Kind.CARD else spellings(self.language, move.kind)[0]
        return f"{verb} {move.number or self._cards(move.cards)}".strip()

    def _cards(self, cards: Iterable[Card | None]) -> str:
        return " ".join(card_text(self.language, card) for card in cards)

    def _by_seat(self, values: Sequence[object], seats: Iterable[int]) -> str:
        return ", ".join(f"{self.names[seat]} {values[seat]}" for seat in sorted(seats))


def _applies(option: Option, rules: Rules) -> bool:
    def met(needs: Needs) -> bool:
        return all(getattr(rules, name) in values for name, values in needs.items())

    return met(option["needs"]) and any(map(met, option["needs_any"] or ({},)))
