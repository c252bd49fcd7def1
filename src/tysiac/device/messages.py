"""The page's words on a device, where some sentences about a server would be untrue."""

from html import escape

from tysiac.language import LANGUAGES, catalogue, translate
from tysiac.language.messages import Message

_PLAIN_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Tysiąc</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { max-width: 34em; margin: auto; padding: 1em; font: 1rem/1.4 system-ui, sans-serif }
body, a { color: #fff; background: #12402f }
a { display: inline-block; padding: 0.7em 0; font-weight: 600 }
</style><h1>Tysiąc</h1>"""
_TIDY_ADDRESS = """<script type="module">
import {{ tidyAddress }} from "./{build}/static/core/links.js";
const meant = new URL(location.origin + tidyAddress(location));
if (meant.pathname !== location.pathname) location.replace(meant);
</script>"""


def device_catalogue(language: str) -> dict[str, Message]:
    """What is replaced is kept as ``KEY.on_server``, for the screens of a server beside it."""
    messages = dict(catalogue(language))
    for key, text in catalogue(language).items():
        if instead := messages.get(f"device.instead.{key}"):
            messages |= {key: instead, f"{key}.on_server": text}
    return messages


def emptied_page() -> str:
    """For a device that has lost the site's files and has no connection. It needs no other file."""
    page = _PLAIN_PAGE
    for language in LANGUAGES:
        why, again = (escape(translate(language, k)) for k in ("device.emptied", "app.try_again"))
        page += f'<p lang="{language}">{why}<br><a href="">{again}</a></p>'
    return page


def missing_page(build: str) -> str:
    """A host's 404 page, which is where the site's bare address leads with a bracket after it."""
    lines = (f'<p lang="{code}">{escape(translate(code, "app.no_page"))}</p>' for code in LANGUAGES)
    return _PLAIN_PAGE + _TIDY_ADDRESS.format(build=build) + "".join(lines)
