"""The coach's themes. Their codes are in stored grades, links and `review --json`."""

from enum import StrEnum


class Theme(StrEnum):
    """The lesson of a decision. Its title is in the catalogues, under `theme`."""

    COUNT_BEFORE_BIDDING = "count_before_bidding"
    BID_GOOD_HAND = "bid_good_hand"
    COUNT_BEFORE_RAISING = "count_before_raising"
    WHEN_TO_CONCEDE = "when_to_concede"
    HALF_MARRIAGE = "half_marriage"
    KEEP_MARRIAGE = "keep_marriage"
    WIN_BEFORE_DECLARING = "win_before_declaring"
    DECLARE_IN_TIME = "declare_in_time"
    MARRIAGE_ORDER = "marriage_order"
    CASH_ACES = "cash_aces"
    DRAW_TRUMPS = "draw_trumps"
    GUARD_TEN = "guard_ten"
    FEED_PARTNER = "feed_partner"
    KEEP_LEAD = "keep_lead"
    GIVE_CHEAPLY = "give_cheaply"
    KEEP_WINNER = "keep_winner"
    WATCH_SCORE = "watch_score"
