"""The declarations that the page is checked against."""

from tools import declarations


def test_the_page_has_the_protocol_as_it_is_now():
    written = declarations.FILE.read_text(encoding="utf-8")
    assert written == declarations.declarations(), "run `make declarations`"
