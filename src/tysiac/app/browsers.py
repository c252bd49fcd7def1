"""Players have no accounts: a player is whoever holds the token of one of their browsers."""

from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import BrowserRow, PlayerRow
from tysiac.app.tokens import hashed, new_id


def player_of(db: Transaction, token: str) -> str:
    browser = db.first(BrowserRow, token_hash=hashed(token))
    return browser.player_id if browser else ""


def register(db: Transaction, token: str, now: float) -> str:
    player = player_of(db, token)
    if not player:
        player = new_id()
        db.add(PlayerRow(player, now))
        db.add(BrowserRow(hashed(token), player, now))
    return player
