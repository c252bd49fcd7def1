"""Reads a deal's hands and musiks back into the pack that deals them."""

from collections.abc import Sequence

from tysiac.cards import Card, Rank
from tysiac.game import Game
from tysiac.position import active_seats
from tysiac.record.lines import Line
from tysiac.record.names import read_seat
from tysiac.record.notation import Unreadable, read_card, read_number, words


def holds_cards(line: Line) -> bool:
    """Tell a hand or a musik from a line of moves."""
    return line.label.lower().partition(" ")[0] in ("hand", "musik")


def read_pack(game: Game, opening: Line, lines: Sequence[Line]) -> list[Card]:
    """Return the game's next pack. What is missing is reported at the deal's opening line."""
    two = game.rules.players == 2
    hands: dict[int, list[Card] | None] = dict.fromkeys(active_seats(game.rules, game.dealer))
    musiks: dict[int, list[Card] | None] = dict.fromkeys(range(2 if two else 1))
    seen: dict[Card, int] = {}
    for line in lines:
        kind, _, which = line.label.partition(" ")
        if kind.lower() == "hand":
            places, place, size = hands, _holder(game, line, which), 10 if two else 7
        else:
            places, place, size = musiks, _which_musik(musiks, which), 2 if two else 3
        if place not in places:
            raise line.error("extra_cards", text=line.label)
        if places[place] is not None:
            raise line.error("repeated", text=line.label)
        places[place] = _read_cards(line, size, seen)
    for seat, hand in hands.items():
        if hand is None:
            raise opening.error("missing_hand", name=game.names[seat])
    if None in musiks.values():
        raise opening.error("missing_musik")
    return [card for packet in (*hands.values(), *musiks.values()) for card in packet or ()]


def _holder(game: Game, line: Line, label: str) -> int:
    seat = read_seat(line, label, game.names)
    if seat not in active_seats(game.rules, game.dealer):
        raise line.error("sits_out", name=game.names[seat])
    return seat


def _which_musik(musiks: dict[int, list[Card] | None], label: str) -> int:
    if label:
        return (read_number(label) or 0) - 1
    return next((place for place, cards in musiks.items() if cards is None), len(musiks))


def _read_cards(line: Line, size: int, seen: dict[Card, int]) -> list[Card]:
    cards = []
    for word in words(line.body):
        try:
            card = read_card(word)
        except Unreadable:
            raise line.error("not_a_card", text=word) from None
        if card in seen:
            lookalike = card.rank in (Rank.ACE, Rank.TEN) and word[0] in "TtТт"
            reason = "ace_or_ten" if lookalike else "card_twice"
            raise line.error(reason, card=str(card), first=seen[card])
        seen[card] = line.number
        cards.append(card)
    if len(cards) != size:
        raise line.error("card_count", count=size, found=len(cards))
    return cards
