"""Cards and records that several tests of the app use."""

from pathlib import Path

from tests.support import deck

# Seat 0 holds every ace and ten, once it has taken the musik and given away the nines.
ALL_TOPS = "AH 10H AD 10D AC 10C 9H  KH QD JD KC JC QS JS  QH JH KD QC 9C KS 9S  AS 10S 9D"
WEAK = deck("KS QS 9H JH 9D JD 9C", "AH 10H KH QH AD 10D AC")
SAMPLE = (Path(__file__).parents[2] / "samples" / "kitchen-table.txt").read_text(encoding="utf-8")
