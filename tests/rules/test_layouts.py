"""What a seat can work out. tests/table/test_claim.py also checks it against brute force."""

from tests.support import dealt, play, positions
from tysiac import Card, Rules
from tysiac.layouts import Layouts


def test_the_true_layout_is_always_among_the_possible():
    for seed in range(200, 240):
        for game in positions(seed, deals=1):
            deal = game.deals[-1] if game.deals else None
            if deal and deal.phase == "play" and len(deal.hands[deal.turn]) in (4, 5, 6):
                layouts = Layouts(game.view(game.turn))
                assert layouts.fits(deal.hands)
                assert [*map(set, deal.hands)] in ([*map(set, h)] for h in layouts.candidates())


def test_the_musik_stays_with_the_bidder_once_both_gifts_are_known():
    hands = ("KH AD 10D KD QD JD 9D", "JH 9H AC 10C KC QC JC", "10H QH AS 10S KS QS JS")
    for open_gifts in (True, False):
        game = dealt(*hands, "AH 9C 9S", rules=Rules(open_gifts=open_gifts))
        game = play(game, "bid 100, pass, pass, give 9C 9S, contract 100, KH")
        assert (Card.parse("AH") in Layouts(game.view(1)).may_hold(2)) != open_gifts


def test_a_high_bid_proves_a_marriage_unless_there_is_no_limit():
    hands = ("KH QH AD 10D AC 10C JS", "AH 10H KD QD 9D KC 9C", "JH 9H JD QC JC AS 10S")
    for limit in ("marriage", "none"):
        game = dealt(*hands, "KS QS 9S", rules=Rules(bid_limit=limit))
        game = play(game, "bid 200, pass, pass, give JS 9S, contract 200, AD")
        swap = {Card.parse("KH"): Card.parse("JH"), Card.parse("JH"): Card.parse("KH")}
        unmarried = tuple(tuple(swap.get(c, c) for c in hand) for hand in game.deals[-1].hands)
        assert Layouts(game.view(1)).fits(unmarried) == (limit == "none")
