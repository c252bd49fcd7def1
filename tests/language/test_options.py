"""Every option has its words, in every language."""

import re

import pytest

from tests.language.test_catalogue import forms
from tysiac.language import LANGUAGES, catalogue
from tysiac.rules import PRESETS, declared_options


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_value_group_and_preset_is_named(language):
    needed = {f"option.{kind}.{name}" for name in PRESETS for kind in ("preset", "preset_help")}
    for name, option in declared_options().items():
        needed |= {f"option.label.{name}", f"option.search.{name}"}
        needed.add(f"option.group.{option['group']}")
        needed |= {f"option.value.{name}.{v}" for v in option["values"] if type(v) is not bool}
    assert sorted(needed - catalogue(language).keys()) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_options_have_one_label_and_each_is_explained_in_one_sentence(language):
    messages = catalogue(language)
    labels = [messages[f"option.label.{name}"] for name in declared_options()]
    assert len(set(labels)) == len(labels)
    helps = {key: forms(text) for key, text in messages.items() if key.startswith("option.help.")}
    assert [k for k in helps if not all(re.fullmatch(r"[^.]+\.", f) for f in helps[k])] == []
