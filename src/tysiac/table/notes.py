"""What is noted as each deal ends, so that reviews and statistics replay no game."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from tysiac.cards import cards_text
from tysiac.coach.statistics import deal_facts
from tysiac.deal import Deal
from tysiac.edits import closed_by, replayed
from tysiac.formats import results
from tysiac.formats.notes import DealNote, FiguresNote, Notes, note_key
from tysiac.game import Game
from tysiac.record.script import Script
from tysiac.rules import Rules
from tysiac.scoring import Standing
from tysiac.table.state import TableState


def deal_of(note: DealNote) -> Deal:
    standings = tuple(Standing(*each) for each in note["standings"])
    rules = Rules.from_options(note["rules"])
    deal = Deal.start(rules, note["dealer"], standings, note["number"], note["cards"])
    deal = replayed(deal, note["moves"])
    # As at a table: if a later fix to the rules forbids a move, the stored result stands.
    return closed_by(deal, results.restored(note["result"])) if note["result"] else deal


def script_of(deals: Sequence[DealNote]) -> Script:
    first = deals[0]
    scores = [standing[0] for standing in first["standings"]]
    start = Game(Rules.from_options(first["rules"]), first["dealer"], scores)
    return Script(start, [(deal["cards"], deal["moves"]) for deal in deals])


def of_deals(game: Game) -> list[DealNote]:
    return [_deal_note(deal, game.names) for deal in game.deals]


def of_record(record_id: str, deals: Iterable[DealNote]) -> Notes:
    return {note_key(record_id, "deal", number): deal for number, deal in enumerate(deals, 1)}


def of_table(table_id: str, states: Iterable[TableState]) -> Notes:
    """The notes that go with the events that lead through these states."""
    notes: Notes = {}
    for before, after in pairwise(states):
        if after.position != before.position and after.game.turn is None:
            notes |= _deal_ended(table_id, after)
        if after.seats is not before.seats and (since := _since(after)) != _since(before):
            notes[note_key(table_id, "since")] = since
    return notes


def _since(state: TableState) -> list[int]:
    return [seat.since for seat in state.seats]


def _deal_ended(table_id: str, after: TableState) -> Notes:
    """A take-back leaves these in place. Readers go by the table's count of finished deals."""
    number, deal = len(after.game.deals), after.game.deals[-1]
    plies = range(len(deal.history))
    stood_in = [ply for ply in plies if (number, ply) in after.stood_in] if after.stood_in else []
    last_moves = plies[after.claims.get(number, len(plies)) :]
    played_out = list(last_moves) if len(last_moves) > 1 else []
    # A contract that was decided before the computer finished the deal is still the player's own.
    movers = ((deal.history[ply][0], ply) for ply in stood_in)
    helped = {seat for seat, ply in movers if ply < after.finishing.get(seat, len(plies))}
    figures: FiguresNote = {
        "undone": number in after.undone,
        "left_out": stood_in + played_out,
        "seats": [
            deal_facts(deal, seat, own_play=seat not in helped) for seat in range(len(after.seats))
        ],
    }
    return {
        note_key(table_id, "deal", number): _deal_note(deal, after.names, stood_in, played_out),
        note_key(table_id, "figures", number): figures,
    }


def _deal_note(
    deal: Deal,
    names: Sequence[str | None],
    stood_in: Sequence[int] = (),
    played_out: Sequence[int] = (),
) -> DealNote:
    return {
        "rules": deal.rules.changed_options(),
        "dealer": deal.dealer,
        "standings": deal.standings,
        "number": deal.number,
        "cards": cards_text(deal.cards),
        "moves": [str(move) for _, move in deal.history],
        "result": results.stored(deal.result) if deal.result else None,
        "names": names,
        "stood_in": stood_in,
        "played_out": played_out,
    }
