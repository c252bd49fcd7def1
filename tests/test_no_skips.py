"""Under CI, every way of not running a test fails the run."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

WAYS = {
    "marked": "@pytest.mark.skip(reason='no_tool')\ndef test(): pass",
    "called": "def test(): pytest.skip('no_tool')",
    "expected": "def test(): pytest.xfail('no_tool')",
    "collected": "pytest.importorskip('no_tool')",
}


@pytest.mark.parametrize(
    ("ci", "status", "summary"),
    [("1", 1, "2 failed, 2 errors in"), ("", 0, "3 skipped, 1 xfailed in")],
)
def test_skips_fail_only_under_ci(tmp_path, ci, status, summary):
    for name, source in WAYS.items():
        (tmp_path / f"test_{name}.py").write_text(f"import pytest\n{source}\n")
    options = ["-p", "tests.conftest", "-q", "-ra", "--continue-on-collection-errors"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options, "--rootdir", tmp_path, tmp_path],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == status, run.stdout
    assert summary in run.stdout
    assert run.stdout.count("no_tool") >= len(WAYS)
