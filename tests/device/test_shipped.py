"""The site's Python carries only some areas of the catalogues, so it must ask for no others."""

import ast

from tools.site.engine import AREAS, shipped
from tools.site.files import PACKAGE
from tysiac.language import LANGUAGES

READERS = {"translate", "catalogue"}
OWN = {PACKAGE / "language" / name for name in ("__init__.py", "messages.py")}
TREES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes())
    for path in shipped()
    if path.suffix == ".py" and path not in OWN
}


def areas_of(key):
    """Each area that an expression for a key can name, or its code if that cannot be told."""
    match key:
        case ast.IfExp():
            return areas_of(key.body) | areas_of(key.orelse)
        case ast.Constant(str(text)) | ast.JoinedStr([ast.Constant(str(text)), *_]):
            return {text.partition(".")[0]}
    return {ast.unparse(key)}


def test_the_device_asks_for_just_the_areas_that_it_carries():
    asked = set()
    for name, tree in TREES.items():
        keys = {
            node.func: node.args[1]
            for node in ast.walk(tree)
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "translate"
        }
        asked.update(*map(areas_of, keys.values()))
        for node in ast.walk(tree):
            hidden = isinstance(node, ast.alias) and node.asname and node.name in READERS
            named = getattr(node, "id", getattr(node, "attr", None)) in READERS
            # `str.translate` is another thing.
            if isinstance(node, ast.Attribute) and "language" not in ast.unparse(node.value):
                continue
            assert not hidden, name
            assert not named or node in keys, f"{name} reads messages that cannot be listed"
    assert asked == set(AREAS)


def test_every_language_has_those_areas_on_the_device():
    carried = {(path.parent.name, path.stem) for path in shipped() if path.suffix == ".json"}
    assert carried == {(language, area) for language in LANGUAGES for area in AREAS}


def test_no_function_on_the_device_imports_words_that_were_left_behind():
    left = {"tysiac.coach.report", "tysiac.coach.words", "tysiac.language.words"}
    for name, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                found = {node.module, *(f"{node.module}.{each.name}" for each in node.names)}
                assert not found & left, name
