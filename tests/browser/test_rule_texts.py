"""What the page says about a set of rules is true of those rules."""

import re
from collections import Counter

import pytest

from tools.harness.driver import action
from tysiac import Rules
from tysiac.language import LANGUAGES
from tysiac.rules import OPTIONS, PRESETS, declared_options


def home(visit, **options):
    page = visit(**options)
    action(page, "play").wait_for()
    return page


def for_each(page, all_rules, function):
    """What a function of `rules`, and of the modules `house` and `words`, gives for each."""
    return page.evaluate(
        f"""async all => {{
            const house = {{
                ...await import("/static/house-rules/summary.js"),
                ...await import("/static/house-rules/form.js"),
            }};
            const words = await import("/static/core/option-words.js");
            return Promise.all(all.map(async rules => {function}));
        }}""",
        [rules.options() for rules in all_rules],
    )


def each_value(name):
    """Rules that differ in this option only, and have all that it needs."""
    option = declared_options()[name]
    needs = {**next(iter(option["needs_any"]), {}), **option["needs"]}
    base = {other: values[0] for other, values in needs.items()}
    return [Rules(**base, **{name: value}) for value in option["values"]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_value_of_each_option_has_its_own_sentence_and_its_own_rules_page(visit, language):
    page = home(visit, language=language)
    all_rules = [(name, rules.options()) for name in OPTIONS for rules in each_value(name)]
    said = page.evaluate(
        """async all => {
            const {optionHelp} = await import("/static/core/option-words.js");
            const {chapters} = await import("/static/learn/chapters.js");
            return all.map(([name, rules]) =>
                [name, optionHelp(name, rules), JSON.stringify(chapters(rules))]);
        }""",
        all_rules,
    )
    counts = {name: len(values) for name, values in OPTIONS.items()}
    assert Counter(name for name, _ in {(name, text) for name, text, _ in said}) == counts
    assert Counter(name for name, _ in {(name, text) for name, _, text in said}) == counts


def test_an_option_s_sentence_agrees_with_its_value(visit):
    page = home(visit)
    for name, options, words in [
        ("head_trick", {}, "you must beat"),
        ("head_trick", {"head_trick": False}, "any card of that suit will do"),
        ("forced_opening", {"forced_opening": False}, "may pass"),
        ("last_stretch", {"last_stretch": 0, "target": 1001}, "all the way to 1001"),
        ("concede", {"concede": "bomba"}, "scores 60"),
        ("concede", {"concede": "bomba", "players": 4}, "scores 40"),
        ("reset_555", {"reset_555": True}, "exactly 555 or \N{MINUS SIGN}555"),
        ("reset_555", {"reset_555": True, "target": 500}, "exactly \N{MINUS SIGN}555"),
        ("reset_555", {"reset_555": True, "reset_minus_555": False}, "exactly 555 becomes"),
        ("reset_555", {"reset_555": True, "reset_minus_555": False, "target": 500}, "Nothing is"),
        ("bolts", {"bolts": "total", "fine": 100}, "no trick gets a bolt; every third costs 100"),
        ("bolts", {"bolts": "total", "bolt_for": "no_points"}, "defender who takes no points"),
        ("bolts", {"bolts": "in_a_row", "bidder_bolts": True}, "A bidder or defender"),
        ("barrel_attempts", {"barrel_attempts": 2, "barrel_counts": "contracts"}, "as bidder"),
        ("fine", {"fine": 100, "barrel_knock_off": True}, "ends on 700"),
        ("poor_musik", {"poor_musik": 4, "musik_redeal_at_100": True}, "who won at 100"),
        ("round_bidder", {"round_bidder": True, "five_rounds_down": True}, "so 116 makes"),
        ("dark_bid", {"dark_bid": True, "dark_from": 240}, "on 240 or more"),
    ]:
        (said,) = for_each(page, [Rules(**options)], f"words.optionHelp('{name}', rules)")
        assert words in said


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_to_500_quotes_no_total_of_the_long_game(visit, language):
    page = home(visit, language=language)
    all_rules = [Rules.preset(name, target=500) for name in PRESETS]
    lists = for_each(page, all_rules, "(await house.rulesInForce(rules)).textContent")
    whole_form = """house.rulesForm(rules, () => {}).then(form => {
        for (const group of form.querySelectorAll(".rule-group h3 button")) group.click();
        return form.textContent;
    })"""
    forms = for_each(page, all_rules, whole_form)
    assert "260" in forms[2]
    assert "400" in lists[0]
    assert all(total in lists[2] for total in ("380", "260"))
    assert [text for text in lists + forms if re.search("800|880|900|680|760|780", text)] == []


def test_rules_are_named_after_the_nearest_preset_and_its_changes_are_listed(visit):
    cases = [
        (Rules(players=2, target=500), "Standard", []),
        (Rules.preset("polish", dark_bid=True), "Polish, with 1 change", ["dark_bid"]),
        (
            Rules.preset("russian", head_trick=True, open_gifts=True),
            "Russian, with 2 changes",
            ["open_gifts", "head_trick"],
        ),
        (
            Rules.preset("russian", last_stretch=0, barrel_holds=False),
            "Russian, with 1 change",
            ["last_stretch"],
        ),
        # These play exactly as the preset does.
        (Rules.preset("russian", sitter_scores="aces"), "Russian", []),
        (Rules(target=500, last_stretch=100), "Standard", []),
    ]
    page = home(visit)
    all_rules = [rules for rules, _, _ in cases]
    names = for_each(page, all_rules, "house.rulesName(rules)")
    assert names == [name for _, name, _ in cases]
    rows = "(await house.rulesInForce(rules)).querySelectorAll('.rule-changes [data-option]')"
    listed = for_each(page, all_rules, f"[...{rows}].map(row => row.dataset.option)")
    assert listed == [changes for _, _, changes in cases]
