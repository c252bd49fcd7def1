"""Takes a player's entries. When one does not fit the made-up cards, those are dealt again."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce

from tysiac.auction import OPENING, bid_limit, next_bid
from tysiac.cards import PACK, Card
from tysiac.coach.asking import others
from tysiac.coach.asking.clues import Arrangement, Clue, Clues, Holding
from tysiac.coach.asking.entered import HANDS, MUSIKS, PARTING, PICKING, Entered
from tysiac.deal import Deal
from tysiac.formats.pads import Pad
from tysiac.moves import CONCEDE, LOOK, PASS, PLAYS, REDEAL, Kind, Move
from tysiac.position import Phase, active_seats
from tysiac.protocol.ask import ME, PLAY_ON, RealDeal, Subject
from tysiac.refusals import IllegalMove, Refusal
from tysiac.rules import Rules

# With no jump bids, three rounds are enough to put the winning bid on any player's turn.
_CALLS_OF_THREE = 9


def follow(real: RealDeal) -> Entered:
    """Stop at the first entry that cannot be, so no list costs more than one whole deal."""
    return reduce(enter, real.entries, _settled(Entered(_first_position(real), real.with_musik)))


def enter(entered: Entered, text: str) -> Entered:
    """Take the answer to the question in hand, or raise `Refusal` or `IllegalMove`."""
    subject = entered.subject
    if subject is Subject.OVER:
        raise IllegalMove("no_deal")
    if subject is Subject.PLAYING_ON and text == PLAY_ON:
        return _settled(_parted(entered))
    move = Move.parse(text)
    if subject is Subject.WINNING_BID:
        return _settled(_won_with(entered, move))
    if subject in PICKING and move.kind is Kind.CARD:
        return _settled(_picked(entered, move.card))
    if subject in (*PICKING, Subject.PLAYING_ON) and move not in endings(entered):
        raise Refusal("not_now")
    return _settled(_moved(entered, move))


def check_pick(entered: Entered, card: Card) -> tuple[Clues, Arrangement]:
    """Raise why a card cannot be the next of those asked for."""
    deal, parting = entered.deal, entered.subject in PARTING
    if card in entered.chosen:
        raise Refusal("ask.chosen")
    if entered.subject is Subject.OWN_MUSIK and card not in entered.hand:
        raise IllegalMove("not_in_hand", card=str(card))
    if parting and deal.turn == ME and card not in deal.hands[ME]:
        raise IllegalMove("not_in_hand", card=str(card))
    if parting and deal.turn != ME and card in deal.hands[ME]:
        raise Refusal("ask.yours")
    clue = _clue_of(entered, card)
    clues = entered.clues.plus([clue])
    if not (found := clues.arrangement(deal)):
        raise entered.clues.objection(deal, (clue,))
    return clues, found


def check_move(entered: Entered, move: Move) -> None:
    """Raise why the seat on turn cannot have made a move."""
    if entered.deal.turn != ME:
        _arrangement_for(entered, others.after_move(entered.clues, entered.deal, move), move)
    elif broken := entered.view.refusal(move):
        raise broken


def endings(entered: Entered) -> list[Move]:
    """The ways in which the seat on turn can end the deal now."""
    if entered.chosen or entered.subject in (*HANDS, *MUSIKS):
        return []
    return [move for move in (REDEAL, CONCEDE) if is_possible(entered, move)]


def is_possible(entered: Entered, move: Move) -> bool:
    try:
        check_move(entered, move)
    except (Refusal, IllegalMove):
        return False
    return True


def winning_bids(entered: Entered) -> list[Move]:
    """What the player's hand allows, without the musik."""
    rules = entered.deal.rules
    amounts = range(OPENING, bid_limit(rules, entered.deal.dealt[ME]) + 1, rules.bid_step)
    return [Move(Kind.BID, number=amount) for amount in amounts]


def _first_position(real: RealDeal) -> Deal:
    try:
        rules = Rules.from_options(real.rules)
        standings = Pad(
            names=("",) * rules.players,
            rules=real.rules,
            dealer=real.dealer,
            start=real.start,
            deals_before=real.deals_before,
            golden_made=real.golden_made,
        ).opening
    except ValueError as error:
        raise Refusal.caused_by("ask.bad_table", error) from None
    totals = [standing.total for standing in standings]
    if (best := max(totals)) >= rules.target and totals.count(best) == 1:  # A tie plays on.
        raise Refusal("ask.already_won", seat=totals.index(best), number=rules.target)
    if ME not in active_seats(rules, real.dealer):
        raise Refusal("ask.sitting_out")
    deal = Deal.start(rules, real.dealer, standings, real.deals_before, PACK)
    if real.with_musik and deal.bidder not in (None, ME):
        raise Refusal("ask.not_bidder")
    return deal


def _clue_of(entered: Entered, card: Card) -> Clue:
    if entered.subject in HANDS:
        holding = Holding("with_musik" if entered.with_musik else "dealt", ME)
        return Clue(card, holding, Refusal("ask.dealt_to_you"))
    if entered.subject in MUSIKS:
        return Clue(card, Holding("musik"), Refusal("ask.in_musik"))
    to = entered.receiver
    why = Refusal("ask.discarded") if to is None else Refusal("ask.given", seat=to)
    return Clue(card, Holding("parted", entered.seen_parts[len(entered.parted)]), why)


def _picked(entered: Entered, card: Card) -> Entered:
    clues, found = check_pick(entered, card)
    chosen, known = (*entered.chosen, card), replace(entered, clues=clues)
    if entered.subject in HANDS:
        return _dealt_again(replace(known, hand=chosen), found)
    if entered.subject in MUSIKS:
        return _dealt_again(replace(known, musik=chosen), found)
    known = replace(known, parted=chosen)
    return _parted(known) if len(chosen) == entered.count else known


def _parted(entered: Entered) -> Entered:
    found = entered.clues.arrangement(entered.deal)
    assert found is not None
    deal = _dealt_again(entered, found).deal
    return replace(entered, deal=deal.play(Move(Kind(deal.phase.value), found.parted)))


def _moved(entered: Entered, move: Move) -> Entered:
    deal = entered.deal
    if deal.turn == ME:
        return replace(entered, deal=deal.play(move))
    clues = others.after_move(entered.clues, deal, move)
    if move not in deal.legal_moves:
        deal = _dealt_again(entered, _arrangement_for(entered, clues, move)).deal
    return replace(entered, clues=clues, deal=deal.play(move))


def _arrangement_for(entered: Entered, clues: Clues, move: Move) -> Arrangement:
    if not (found := clues.arrangement(entered.deal)):
        raise others.objection(entered.clues, entered.deal, move)
    return found


def _dealt_again(entered: Entered, found: Arrangement) -> Entered:
    old, pack = entered.deal, list(found.pack)
    if len(entered.musik) == len(old.musiks[0]):  # A view has the musik in its own order.
        start = len(PACK) - sum(map(len, old.musiks))
        pack[start : start + len(entered.musik)] = entered.musik
    deal = Deal.start(old.rules, old.dealer, old.standings, old.number, pack)
    for _, move in old.history:
        deal = deal.play(Move(move.kind, found.parted) if len(move.cards) == 2 else move)
    return replace(entered, deal=deal)


def _settled(entered: Entered) -> Entered:
    """Make the moves that there is no need to ask about."""
    deal = entered.deal
    if deal.phase is Phase.TAKE:  # The two musiks are alike until one is turned up.
        return _settled(_moved(entered, Move(Kind.TAKE, number=1)))
    if entered.subject is Subject.PLAYING_ON and not endings(entered):
        return _parted(entered)
    if entered.subject is Subject.PLAY and max(map(len, deal.hands)) == 1:
        possible = [move for move in PLAYS.values() if is_possible(entered, move)]
        if len(possible) == 1:
            return _settled(_moved(entered, possible[0]))
    return entered


def _won_with(entered: Entered, bid: Move) -> Entered:
    if bid.kind is not Kind.BID:
        raise Refusal("not_now")
    if bid not in winning_bids(entered) or not (won := _quietest_auction(entered, bid)):
        raise Refusal("ask.no_auction", number=bid.number)
    return won


def _quietest_auction(entered: Entered, bid: Move) -> Entered | None:
    """Let the player win with a bid, with the others passing as soon as they can."""
    deal = entered.deal
    if deal.bidder is not None or deal.turn is None:
        return entered if (deal.bidder, deal.bid) == (ME, bid.number) else None
    crowded = len(deal.active) - sum(deal.passed) > 2 and len(deal.history) > _CALLS_OF_THREE
    if deal.bid > bid.number or crowded:
        return None
    lowest = Move(Kind.BID, number=next_bid(deal.rules, deal.bid))
    calls = dict.fromkeys((bid if deal.turn == ME else PASS, lowest))
    for call in (LOOK,) if deal.phase is Phase.DARK else calls:
        with suppress(Refusal, IllegalMove):
            if won := _quietest_auction(_moved(entered, call), bid):
                return won
    return None
