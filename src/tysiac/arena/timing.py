"""Times per decision, kept as a histogram so that a long match stays small."""

import math
from dataclasses import dataclass, field

SUMMARY_TEXT = "mean {mean_ms:.2f} ms, 95% within {p95_ms:.2f} ms, longest {max_ms:.2f} ms"

_BUCKETS_PER_E = 50  # Each bucket is 2% wider than the last.
_SHORTEST = 1e-7


@dataclass
class DecisionTimes:
    """Seconds taken over some decisions."""

    total: float = 0.0
    processor: float = 0.0
    longest: float = 0.0
    buckets: dict[int, int] = field(default_factory=dict)

    @property
    def decisions(self) -> int:
        return sum(self.buckets.values())

    def note(self, seconds: float, processor: float) -> None:
        bucket = math.ceil(math.log(max(seconds, _SHORTEST)) * _BUCKETS_PER_E)
        self.add(DecisionTimes(seconds, processor, seconds, {bucket: 1}))

    def add(self, other: "DecisionTimes") -> None:
        self.total += other.total
        self.processor += other.processor
        self.longest = max(self.longest, other.longest)
        for bucket, count in other.buckets.items():
            self.buckets[bucket] = self.buckets.get(bucket, 0) + count

    def percentile(self, share: float) -> float:
        """The time within which this share of decisions were made, at most 2% too high."""
        wanted = share * self.decisions
        for bucket in sorted(self.buckets):
            wanted -= self.buckets[bucket]
            if wanted <= 0:
                return min(math.exp(bucket / _BUCKETS_PER_E), self.longest)
        return 0.0

    def summary(self) -> dict[str, float]:
        per_decision = 1000 / max(self.decisions, 1)
        return {
            "decisions": self.decisions,
            "mean_ms": self.total * per_decision,
            "p95_ms": self.percentile(0.95) * 1000,
            "max_ms": self.longest * 1000,
            "cpu_mean_ms": self.processor * per_decision,
        }
