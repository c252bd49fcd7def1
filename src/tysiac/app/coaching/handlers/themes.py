"""The themes' pages. They need no search, so they open before the coach is compiled."""

from tysiac.app.context import Context, handles
from tysiac.coach.themes import pages
from tysiac.protocol.themes import GetThemes, ThemePage


@handles(GetThemes)
async def themes(context: Context, _: GetThemes) -> list[ThemePage]:
    return await context.ports.workers.run("short", pages)
