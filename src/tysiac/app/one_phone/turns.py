"""Who needs the phone, and what has happened since they last had it."""

from collections.abc import Iterator

from tysiac.app.one_phone.public import skipped_move
from tysiac.deal import Deal
from tysiac.moves import Kind
from tysiac.position import Phase
from tysiac.protocol.messages import Recap, RecapTrick
from tysiac.table.state import TableState

_CALLS = (Kind.BID, Kind.PASS, Kind.DARK)


def awaited(state: TableState) -> int | None:
    """The person without whom the game cannot go on."""
    if state.game.turn is None or state.computer_on_turn or skipped_move(state.game.deals[-1]):
        return None
    return state.game.turn


def keeps_phone(state: TableState, seat: int) -> bool:
    """Whether a person may yet be the next who is asked. If not, the phone is about to move."""
    deal = state.game.deals[-1]
    if deal.turn is None or seat in state.finishing:
        return False
    coming = [deal.turn, *deal.after(deal.turn)]
    if deal.phase is Phase.AUCTION:
        coming = [other for other in coming if not deal.passed[other]]
    else:
        coming = coming[: len(coming) - len(deal.trick) if deal.phase is Phase.PLAY else 1]
    if skipped_move(deal):
        del coming[0]
    people = (other for other in coming if other in state.people and other not in state.finishing)
    return next(people, seat) == seat


def asked_turns(state: TableState) -> Iterator[Deal]:
    """The deal as it stood before each move that a person was asked for.

    One that had no other choice is among them, or leaving it out would give that away.
    """
    number, deal = len(state.game.deals), state.game.deals[-1].restarted()
    for ply, (seat, move) in enumerate(state.game.deals[-1].history):
        own = (number, ply) not in state.stood_in or state.finishing.get(seat) == ply
        if seat in state.people and own and not skipped_move(deal):
            yield deal
        deal = deal.play(move)


def recap(state: TableState, seat: int) -> Recap:
    deal = state.game.deals[-1]
    seen = [each for each in asked_turns(state) if each.turn == seat][-1:]
    since = deal.history[len(seen[0].history) + 1 if seen else 0 :]
    calls = [(mover, str(move)) for mover, move in since if move.kind in _CALLS]
    latest = dict(calls)
    in_order = list(dict.fromkeys(mover for mover, _ in reversed(calls)))[::-1]
    return {
        "first": not seen,
        "calls": [(mover, latest[mover]) for mover in in_order],
        "musik": deal.taken is not None and not (seen and seen[0].taken is not None),
        "contract": any(move.kind is Kind.CONTRACT for _, move in since),
        "tricks": _tricks(deal)[len(seen[0].tricks) if seen else 0 :],
    }


def _tricks(deal: Deal) -> list[RecapTrick]:
    leads = [move for _, move in deal.history if len(move.cards) == 1][:: len(deal.active)]
    declared = iter(range(len(deal.marriages)))
    tricks = [*deal.tricks, (deal.trick, None)]
    return [
        {
            "cards": [(seat, str(card)) for seat, card in plays],
            "winner": winner,
            "marriage": next(declared) if lead.kind is Kind.MARRIAGE else None,
        }
        for lead, (plays, winner) in zip(leads, tricks, strict=False)
    ]
