"""A playout's trace: one row of bytes."""

from tysiac.cards import PACK

NO_PLACE = 7

HOLDERS = 0  # by card: the place that held it at the start
FATES = HOLDERS + len(PACK)  # by card: the place that took it, and these bits
TAKER, PLAYER_SHIFT, TAKEN, WON, TRUMPED, DECLARED = 3, 2, 16, 32, 64, 128
TRICKS = FATES + len(PACK)  # by card: the trick that it is played to, from 1, and this bit
LED = 16
BOLTS = TRICKS + len(PACK)  # by place
SINGLES = BOLTS + 3
NEXT_TRICK, LAST_TRICK, DEAL_BIDDER, GAME_WINNER = range(SINGLES, SINGLES + 4)  # places
IS_MADE = GAME_WINNER + 1
TENS, UNITS = IS_MADE + 1, IS_MADE + 2  # the bidder's points, which one byte cannot hold
BID = UNITS + 1  # a fifth of the winning bid
LENGTH = BID + 1
LOG = LENGTH + 1  # the actions taken
TRACE = LOG + 96  # Bids can take 64 actions, and the rest of a deal 28.
