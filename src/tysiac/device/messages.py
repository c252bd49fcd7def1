"""The page's words on a device, where some sentences about a server would be untrue."""

from tysiac.language import catalogue
from tysiac.language.messages import Message


def device_catalogue(language: str) -> dict[str, Message]:
    messages = catalogue(language)
    return {key: messages.get(f"device.instead.{key}", text) for key, text in messages.items()}
