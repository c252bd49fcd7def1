"""A short run of the fuzzer, which also keeps it in step with the parsers."""

from tools.benchmarks import fuzz


def test_only_documented_errors_come_out():
    assert list(fuzz.crashes(seed=1, rounds=100)) == []
