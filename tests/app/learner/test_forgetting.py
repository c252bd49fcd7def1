"""What she was told to forget stays forgotten, wherever the games go."""

from tests.app.client import Browser, carry, follow_link, saved
from tests.app.copy.devices import address, play
from tests.app.learner.wanda import new_game, watched
from tysiac.app.store.rows import PlayerRow
from tysiac.formats.progress import Progress
from tysiac.formats.saved_file import SavedLine, line_of, pack
from tysiac.protocol.opponents import Forget, GetNoticed
from tysiac.protocol.saves import LoadGames


def count(browser):
    return browser.ask(GetNoticed())["watched"]


def test_it_takes_effect_at_an_open_table_and_deletes_no_game(me):
    play(me)
    page = new_game(me)
    page.play_deal()
    assert watched(page) == [1, 2]
    games = me.history()
    me.ask(Forget())
    assert (watched(page), me.history()) == ([], games)
    page.play_deal()
    assert me.ask(GetNoticed()) == {"watched": 0, "forgotten": True, "habits": []}
    play(me)
    assert (watched(new_game(me)), count(me)) == ([4], 1)


def test_it_covers_a_game_that_a_fast_clock_dated(me):
    me.host.clock.offset += 600
    play(me)
    me.host.clock.offset -= 600
    me.ask(Forget())
    assert count(me) == 0


def test_no_file_or_link_brings_anything_back(me, visit):
    game = play(me, deals=2)
    before = saved(me)
    me.ask(Forget())
    first = saved(me)
    play(me, game)
    play(me)
    me.ask(Forget())
    play(me)
    fresh, linked = visit(), Browser(me.host)
    carry(me, fresh)
    for browser in (me, fresh):
        for file in (before, first):
            browser.ask(LoadGames(file))
        assert count(browser) == 1
    linked.ask(LoadGames(before))
    assert count(linked) == 2
    follow_link(me, linked)
    assert count(linked) == 1


def test_it_reaches_the_other_devices():
    with address() as (_, device):
        phone, tablet = device(), device()
        tablet.join(phone)
        play(phone)
        play(tablet)
        tablet.ask(Forget())
        play(phone)
        phone.ask(Forget())
        play(tablet)
        for each in (phone, tablet, phone, tablet):
            each.copy()
        assert [(count(x), len(x.history()), x.copy()) for x in (phone, tablet)] == [
            (1, 4, (0, 0))
        ] * 2


def test_a_time_that_is_no_time_is_refused(me):
    file = pack([line_of(SavedLine(progress=Progress(forgettings=(1e300,))))])
    assert me.refused(LoadGames(file)) == "damaged"


def test_someone_who_has_only_looked_around_stores_nothing(me):
    me.ask(Forget())
    assert me.ask(GetNoticed()) == {"watched": 0, "forgotten": False, "habits": []}
    assert me.host.rows(PlayerRow) == []
