"""Unguessable names for things, and the hashes that are stored in place of secrets."""

import base64
import hashlib
import hmac
import re
import secrets

_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")
_ID = re.compile(r"[a-z2-7]{16}")


def new_id() -> str:
    """An 80-bit name for a row. It may be shown, and opens nothing by itself."""
    return _as_id(secrets.token_bytes(10))


def derived_id(owner: str, purpose: str) -> str:
    """The same id each time, so that a repeated request makes nothing twice."""
    return _as_id(_mix(owner, purpose)[:10])


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    """A 192-bit secret for a cookie or a link."""
    return secrets.token_urlsafe(24)


def derived_token(secret: str, purpose: str) -> str:
    """A token that its owner can be shown again although only its hash is stored."""
    return base64.urlsafe_b64encode(_mix(secret, purpose)[:24]).decode()


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hashed(token: str) -> str:
    # Tokens are long and random, so they need neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _mix(secret: str, purpose: str) -> bytes:
    return hmac.digest(secret.encode(), purpose.encode(errors="replace"), "sha256")


def _as_id(raw: bytes) -> str:
    return base64.b32encode(raw).decode().lower()
