"""A pytest plugin for CI, where a test that did not run has failed."""

import pytest


def fail_if_skipped(report):
    if report.skipped:
        excuse = vars(report).pop("wasxfail", None)
        report.longrepr = f"CI allows no skips. {report.longrepr[2] if excuse is None else excuse}"
        report.outcome = "failed"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return fail_if_skipped((yield))
