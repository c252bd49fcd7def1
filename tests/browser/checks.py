"""What must hold on any screen: axe finds nothing, and nothing scrolls, overlaps or is cut off."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness.driver import hold_request, play_deal, settle
from tysiac.bots.warmup import warm_up

PHONE, DESKTOP = (375, 667), (1280, 800)
UPRIGHT = [(320, 568), (360, 640), PHONE, (390, 844), (393, 852)]
SIDEWAYS = [(568, 320), (640, 360), (667, 375), (852, 393)]
SIZES = [*UPRIGHT, *SIDEWAYS, DESKTOP, (1920, 1080)]
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
MODULES = [Path(__file__).with_name(name) for name in ("text.js", "measure.js")]
# The page may load no script of ours, so the modules are joined into one function's body.
MEASURE = re.sub(
    r"(?m)^import .*;$|^export ", "", "".join(path.read_text(encoding="utf-8") for path in MODULES)
)


def assert_accessible(page):
    if not AXE.exists():
        pytest.skip("axe is not installed: it needs Node")
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + "; null")
    violations = page.evaluate(
        """async () => {
            const rules = {"target-size": {enabled: true}};
            const options = {rules, preload: false, resultTypes: ["violations"]};
            const {violations} = await axe.run(options);
            return violations.flatMap(({id, nodes}) =>
                nodes.map(node => `${id}: ${node.target}: ${node.failureSummary}`));
        }"""
    )
    assert violations == []


def faults(page):
    settle(page)
    return page.evaluate(f"() => {{ {MEASURE}; return findFaults(); }}")


def assert_fits(page):
    """Nothing scrolls sideways, is cut off or too small to tap, or overlaps at the table."""
    assert faults(page) == []


def check_summary(page, check):
    """Play on to the summary, and check it both before and after the coach's verdict joins it."""
    warm_up()
    held = hold_request(page, "**/coach/review/source.js")
    play_deal(page)
    check()
    held().continue_()
    expect(page.locator(".deal-verdict:not(:has(.soft))")).to_be_visible()
    check()
