"""The coach's themes. Their codes are in stored grades, links and `review --json`."""

from enum import StrEnum


class Theme(StrEnum):
    """The lesson of a decision. Its title is in the catalogues, under `theme`."""

    COUNT_BEFORE_BIDDING = "count_before_bidding"
    BID_GOOD_HAND = "bid_good_hand"
    PASS_AND_DEFEND = "pass_and_defend"  # noqa: S105 - a call in the auction, not a password
    COUNT_BEFORE_RAISING = "count_before_raising"
    NAME_FULL_VALUE = "name_full_value"
    WHEN_TO_CONCEDE = "when_to_concede"
    HALF_MARRIAGE = "half_marriage"
    KEEP_MARRIAGE = "keep_marriage"
    KEEP_LENGTH = "keep_length"
    MAKE_VOID = "make_void"
    WIN_BEFORE_DECLARING = "win_before_declaring"
    DECLARE_IN_TIME = "declare_in_time"
    MARRIAGE_ORDER = "marriage_order"
    CASH_ACES = "cash_aces"
    DRAW_TRUMPS = "draw_trumps"
    MIND_TRUMPS = "mind_trumps"
    DRIVE_OUT = "drive_out"
    KEEP_ENTRY = "keep_entry"
    GUARD_TEN = "guard_ten"
    FEED_PARTNER = "feed_partner"
    BREAK_MARRIAGE = "break_marriage"
    KEEP_LEAD = "keep_lead"
    GIVE_CHEAPLY = "give_cheaply"
    KEEP_WINNER = "keep_winner"
    WATCH_SCORE = "watch_score"
