"""Which of two rules wins does not depend on the order in which their stylesheets were loaded."""

from importlib.resources import files

PAGE = files("tysiac") / "page"
# The layers that a sheet declares, and the names of its outermost rules.
OUTLINE = """text => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    const rules = [...sheet.cssRules];
    return [rules.flatMap(rule => rule.nameList ?? []), rules.map(rule => rule.name)];
}"""


def test_each_stylesheet_is_a_layer_of_its_own_whose_place_is_declared_first(visit):
    page = visit()
    first = page.locator("link[rel=stylesheet]").first.get_attribute("href")
    assert first.endswith("/layers.css")
    declared, _ = page.evaluate(OUTLINE, (PAGE / "layers.css").read_text(encoding="utf-8"))
    sheets = list(PAGE.glob("*/**/*.css"))
    assert sorted(declared) == sorted(sheet.stem for sheet in sheets)
    assert len(set(declared)) == len(declared)
    for sheet in sheets:
        assert page.evaluate(OUTLINE, sheet.read_text(encoding="utf-8")) == [[], [sheet.stem]]
