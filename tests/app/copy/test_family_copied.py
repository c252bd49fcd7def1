"""The family's table, between two devices that copy in the background."""

from tests.app.practice.family import JAN, OLA, day_code
from tests.app.practice.playing import DAILY, play
from tests.app.practice.test_family import YESTERDAY, columns, opened, people
from tysiac.protocol.fives import RemovePerson, ShareDay


def copy(*devices):
    for device in devices * 2:
        device.copy()


def test_a_removal_reaches_every_device_and_a_later_link_brings_back_one_day(phone, tablet, device):
    opened(phone, day_code(), day_code(sender=JAN, name="Jan"))
    copy(phone, tablet)
    opened(tablet, day_code(five=YESTERDAY))
    phone.host.advance(60)
    phone.ask(RemovePerson(OLA))
    copy(phone, tablet)
    (new := device()).join(phone)
    copy(new)
    assert people(phone) == people(tablet) == people(new) == ["Jan"]
    opened(tablet, day_code([1, 2]))
    copy(tablet, phone)
    assert (columns(phone), columns(phone, YESTERDAY)) == ([("Ola", 2), ("Jan", 5)], [])


def test_a_link_from_one_device_is_the_players_own_on_the_other(phone, tablet):
    play(phone, deals=1)
    code = phone.ask(ShareDay(DAILY, "Ola"))
    copy(phone, tablet)
    assert opened(tablet, code)["rivals"] == []
