"""A day's result in a link: who the player is in their own, and taking in another's."""

from dataclasses import replace

from tysiac.app.practice import progress
from tysiac.app.practice.family import merge, senders_of
from tysiac.app.store.port import Transaction
from tysiac.app.tokens import new_id
from tysiac.formats.challenge_link import ID_LENGTH, Signature
from tysiac.formats.progress import DayResult, Rival, Sender
from tysiac.practice import family
from tysiac.practice.merging import later_than
from tysiac.refusals import Refusal


def own_ids(db: Transaction, player: str, now: float) -> list[str]:
    """The first is made when it is first needed. A joined device brings its own."""
    progress.lock(db, player)
    if ids := sorted(each.id for each in senders_of(db, player).values() if each.own):
        return ids
    made = new_id()[:ID_LENGTH]
    merge(db, player, [Sender(made, made, now, own=True)])
    return [made]


def take_in(
    db: Transaction, player: str, five: str, rival: Rival, signature: Signature, now: float
) -> None:
    """This brings back someone who was removed, with this day alone."""
    progress.lock(db, player)
    senders, ids = senders_of(db, player), {rival.sender, *signature.other_ids}
    groups = [group for group in family.groups(senders).values() if ids & {s.id for s in group}]
    known = [sender for group in groups for sender in group]
    if any(sender.own for sender in known):
        return
    people = family.people(senders)
    if len(people) >= family.MOST_PEOPLE and not any(ids & person.ids for person in people):
        raise Refusal("daily.too_many", limit=family.MOST_PEOPLE)
    ids |= {sender.id for sender in known}
    opened = later_than((max(each.opened, each.removed) for each in senders.values()), now)
    # An old link does not bring back an old name.
    named, name = max(
        [(signature.sent, rival.name), *((each.named, each.name) for each in known if each.name)],
        key=lambda each: each[0],
    )
    joined = {each: Sender(each, min(ids), now) for each in ids}
    joined[rival.sender] = replace(joined[rival.sender], name=name, named=named, opened=opened)
    result = DayResult(five, rival.sender, rival.engine, rival.scores, opened)
    merge(db, player, joined.values(), [result])


def remove(db: Transaction, player: str, sender: str, now: float) -> None:
    """Someone who is not there may just have been removed on another device."""
    progress.lock(db, player)
    senders = senders_of(db, player)
    for person in family.people(senders):
        if sender in person.ids:
            removed = later_than((senders[each].opened for each in person.ids), now)
            merge(db, player, [replace(senders[each], removed=removed) for each in person.ids])
