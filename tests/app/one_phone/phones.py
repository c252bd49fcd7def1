"""A phone that is passed round, played by the rules of the curtain."""

from tysiac import Rules

NAMES = ("Ola", "Jan", "Марія", "Ivo")


def wish(people="xx-", preset="standard", options=(), **more):
    """`people` has an x for each person and a dash for each computer."""
    name, *others = (
        name if seat == "x" else None for name, seat in zip(NAMES, people, strict=False)
    )
    rules = Rules.preset(preset, players=len(people), **dict(options)).options()
    return {"kind": "one_phone", "name": name, "others": tuple(others), "rules": rules, **more}


def waiting(page):
    """Whom the curtain asks for, if it is down."""
    curtain = page.state["phone"]["curtain"]
    return curtain and curtain["seat"]


def look(page):
    if (seat := waiting(page)) is not None:
        page.do("look", seat=seat)


def play(page, *moves):
    for move in moves:
        look(page)
        page.move(move)


def play_deal(page):
    while page.game["phase"] != "over":
        play(page, None)
