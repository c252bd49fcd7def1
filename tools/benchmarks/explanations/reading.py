"""A mark beside all that its player knew, for a reader to judge."""

from collections.abc import Iterator

from tysiac import View
from tysiac.coach.why.facts import Facts
from tysiac.coach.words import phrase_text
from tysiac.position import Phase
from tysiac.protocol.coach import Verdict

NAMES = ("Ola", "Marek", "Zofia", "Jan")


def described(view: View, verdict: Verdict) -> str:
    assert verdict.why is not None
    moves = f"Played {verdict.played.move}; better {verdict.better[0].move}, by {verdict.loss:.0f}."
    words = " ".join(phrase_text(sentence, NAMES, "en") for sentence in verdict.why.sentences)
    return "\n".join([*_position(view), moves, words])


def _position(view: View) -> Iterator[str]:
    seats = (view.seat, *view.after(view.seat))
    totals = ", ".join(f"{NAMES[seat]} {view.scores[seat]}" for seat in seats)
    preset, _ = view.rules.nearest_preset()
    yield f"{preset}, {view.rules.players} players. From you, clockwise: {totals}."
    yield "So far: " + ", ".join(f"{NAMES[seat]} {move}" for seat, move in view.history)
    if view.musik:
        yield "Musik: " + " ".join(map(str, view.musik))
    if view.phase is Phase.PLAY:
        points = ", ".join(f"{NAMES[seat]} {view.points[seat]}" for seat in seats)
        trick = ", ".join(f"{NAMES[seat]} {card}" for seat, card in view.trick) or "you lead"
        yield f"Points: {points}. Trumps: {view.trumps or 'none'}. This trick: {trick}."
        yield "Still out: " + " ".join(map(str, Facts(view).out))
    yield "Your hand: " + " ".join(map(str, sorted(view.hand)))
