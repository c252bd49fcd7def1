"""No message writes out a number that house rules can change."""

import re

import pytest

from tests.language.test_catalogue import forms
from tysiac import Rules
from tysiac.language import LANGUAGES, catalogue
from tysiac.rules import OPTIONS
from tysiac.scoring import CONCEDED_SHARE, CONCEDED_SHARE_OF_FOUR

BARRELS = {
    Rules(target=target, last_stretch=stretch).barrel
    for target in OPTIONS["target"]
    for stretch in OPTIONS["last_stretch"]
    if stretch
}
AMOUNTS = ("target", "bid_step", "rounding", "last_stretch", "weak_hand", "dark_from")
# Under any rules the lowest bid is 100, and the pack holds 120.
CHANGEABLE = {
    *BARRELS,
    *(barrel - fine for barrel in BARRELS for fine in OPTIONS["fine"]),
    *(value for name in AMOUNTS for value in OPTIONS[name]),
    CONCEDED_SHARE,
    CONCEDED_SHARE_OF_FOUR,
} - {0, 100, 120}

# Where such a number means something that no rule changes: the keys, and the numbers.
FIXED = {
    r"(option\.help\.bid_limit|rules\.text\.limit|refusal\.over_top|pad\.\w+\.contract).*": {400},
    r"option\.help\.ace_marriage\.yes|rules\.text\.aces": {200},
    r"(option\.(help|value)|rules\.text)\.concede\.(rospis|bomba_60)": {60},
    r"option\.(help|value)\.sitter_scores\.aces_40": {40},
    r"rules\.text\.concede\.rospis_half": {5},
    # The ten, as a card.
    r"(cards|table\.rank|record|terminal)\..*": {10},
    # The choices themselves.
    r"option\.value\.(?!last_stretch)\w+\.\d+": CHANGEABLE,
    r"home\.step_\w+|rules\.answer\.length": {5, 10, 500, 1000},
    # The guided deal's first trick is worth 13.
    r"lesson\.step\.ten": {13},
    # So is each theme's position, whatever rules the reader plays by.
    r"themes\.\w+\.(position|answer)": CHANGEABLE,
}


def written_out(key, message):
    numbers = {int(digits) for form in forms(message) for digits in re.findall(r"\d+", form)}
    fixed = (allowed for keys, allowed in FIXED.items() if re.fullmatch(keys, key))
    return (numbers & CHANGEABLE).difference(*fixed)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_number_that_the_rules_can_change_is_a_placeholder(language):
    found = {key: written_out(key, message) for key, message in catalogue(language).items()}
    assert {key: numbers for key, numbers in found.items() if numbers} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_about_a_fine_or_a_fall_writes_out_its_size(language):
    # 100 and 120 are bids too, so these are found by their keys.
    about = re.compile(r"(?!option\.value).*(bolt|fine|fall|fell|attempt|knock)")
    messages = catalogue(language).items()
    found = [key for key, text in messages if about.match(key) and re.search("1[02]0", str(text))]
    assert found == []
