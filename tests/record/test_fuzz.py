"""A short run of the fuzzer, which also keeps it in step with the parsers."""

from tools.benchmarks import fuzz


def test_only_documented_errors_come_out():
    assert list(fuzz.crashes(seed=1, rounds=100)) == []


def test_any_other_error_is_reported(monkeypatch):
    monkeypatch.setattr(fuzz, "PARSERS", {"number": fuzz.Parser(int, (KeyError,), ["x"])})
    (report,) = fuzz.crashes(seed=1, rounds=100)
    assert "ValueError" in report
