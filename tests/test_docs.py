"""The Python in the README and the API page runs, and the docs' links lead somewhere."""

import re
from pathlib import Path

import pytest

from tysiac.rules import OPTIONS, PRESETS, Rules, option_text

ROOT = Path(__file__).parents[1]
PAGES = sorted(
    path.relative_to(ROOT).as_posix() for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))
)


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"^```python\n(.*?)^```", read(page), re.MULTILINE | re.DOTALL)
    assert examples
    for example in examples:
        exec(compile(example, page, "exec"), {})  # noqa: S102 - our own docs


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", read(page)):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(path), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_table_of_house_rules_has_every_option_value_and_preset():
    rows = [
        [cell.strip(" `") for cell in line.split("|")] for line in read("docs/rules.md").split("\n")
    ]
    listed = {row[1]: [row[2], *row[4:-1]] for row in rows if len(row) == len(PRESETS) + 5}
    assert listed["Option"] == ["Values", *PRESETS]
    for name, values in OPTIONS.items():
        written, standard, *others = listed[name]
        assert written == ", ".join(map(option_text, values))
        in_presets = [option_text(getattr(Rules.preset(preset), name)) for preset in PRESETS]
        assert [standard, *(cell or standard for cell in others)] == in_presets, name
