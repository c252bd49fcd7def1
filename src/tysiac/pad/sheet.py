"""A scored pad, as the page is sent it."""

from tysiac.formats.pads import Pad
from tysiac.pad.counts import counts
from tysiac.pad.tally import standings_after, tally
from tysiac.pad.warnings import setup_warnings
from tysiac.protocol.pads import PadSheet
from tysiac.protocol.sheet import sheet_row
from tysiac.scoring import Ending


def score_sheet(pad: Pad) -> PadSheet:
    scored = tally(pad)
    results = [each.result for each in scored]
    numbered = enumerate(zip(pad.rows, results, strict=True), start=pad.deals_before + 1)
    return {
        "sheet": [
            # A pad has no redeals: a row that must score nothing is settled as one.
            {
                **sheet_row(number, row.dealer, result),
                "uncounted": result.outcome.ending is Ending.REDEAL,
            }
            for number, (row, result) in numbered
        ],
        "totals": [standing.total for standing in standings_after(pad, scored)],
        "counts": list(counts(pad, scored)),
        "winner": next((each.winner for each in results if each.winner is not None), None),
        "warnings": [list(each.warnings) for each in scored],
        "setup_warnings": list(setup_warnings(pad)),
    }


def totals(pad: Pad) -> list[int]:
    return [standing.total for standing in standings_after(pad, tally(pad))]
