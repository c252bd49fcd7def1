"""The requests of *Save my games*."""

from tysiac.app.context import Context, handles
from tysiac.app.saves import checking, loading, saving
from tysiac.protocol.saves import CheckGames, Loaded, LoadGames, SavedFile, SaveGames


@handles(SaveGames)
async def save(context: Context, request: SaveGames) -> SavedFile:
    return await saving.save(context, request.language)


@handles(CheckGames)
async def check(context: Context, request: CheckGames) -> int:
    found, own = await checking.checked(context, request.file)
    return len(found) if all(own.has_all_of(line, versions) for line, versions, _ in found) else 0


@handles(LoadGames)
async def load(context: Context, request: LoadGames) -> Loaded:
    return await loading.load(context, request.file)
