"""The briefs say what the fives themselves do, whichever release stored those."""

from tysiac.app.practice import briefs, progress
from tysiac.app.store.rows import BriefsRow
from tysiac.formats.progress import Five


def daily(day):
    return Five(f"{day}.standard", {}, "1", 0, day)


def test_fives_without_briefs_are_listed_and_get_theirs_with_the_next_five(me):
    player, query = me.player, me.host.query

    def listed():
        found = query(briefs.of_kind, player, progress.DAILY)
        assert found == query(briefs.from_fives, player, progress.DAILY)
        return sorted(name[:10] for name in found)

    days = ["2026-12-30", "2027-01-02", "2027-01-03", "2028-01-01"]
    for day in days[:2]:
        query(progress.put, player, daily(day))
    query(lambda db: db.delete(BriefsRow))
    assert listed() == days[:2]
    for count, day in enumerate(days[2:], 3):
        query(progress.put, player, daily(day))
        assert listed() == days[:count]
    assert len(me.host.rows(BriefsRow)) == 3
