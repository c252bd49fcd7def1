"""Which addresses get the page."""


def test_a_link_with_punctuation_after_it_gets_the_page_and_other_names_do_not(serve, browser):
    me = browser(serve())
    for path in ("/daily.", "/pad).", "/puzzles»", "/)", "/puzzles/417.", "/pad.&si=x"):
        assert me.get(path).status_code == 200, path
    for path in ("/.env", "/daily.php", "/dailies", "/notices"):
        assert me.get(path).status_code == 404, path
