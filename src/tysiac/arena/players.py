"""Turns a name on the command line into a player: an opponent, a baseline or a class in a file."""

import hashlib
import inspect
import math
import sys
import traceback
from collections.abc import Callable
from functools import cache, partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from tysiac.arena.errors import ArenaError
from tysiac.bots.bot import OPPONENTS, Bot, Player
from tysiac.bots.version import ENGINE_VERSION

Maker = Callable[[int], Player]


@cache
def maker(name: str) -> Maker:
    """What makes a new player of this name from a seed."""
    if _file_of(name):
        return _from_file(name)
    if name in OPPONENTS:
        return partial(Bot, name)
    # These import Numba, which a match's main process otherwise does without.
    from tysiac.bots.baselines import BASELINES
    from tysiac.bots.baselines.sampler.player import Sampler

    if name.startswith("sampler@"):
        return partial(Sampler, effort=_effort(name.removeprefix("sampler@")))
    if name not in BASELINES:
        names = ", ".join((*OPPONENTS, *BASELINES))
        raise ArenaError(f"there is no player {name!r}: choose {names} or path/to/file.py:Class")
    return BASELINES[name]


def identity(name: str) -> str:
    """Checks a name without running anyone's code, and tells one version of it from the next."""
    path = _file_of(name)
    if path is None:
        maker(name)
        return f"{name} {ENGINE_VERSION}"
    try:
        return f"{name} {hashlib.sha256(path.read_bytes()).hexdigest()[:16]}"
    except OSError as error:
        raise ArenaError(f"cannot read {path}: {error.strerror}") from error


def describe(error: BaseException, name: str) -> str:
    """An error on one line, with the last place it passed in the player's own file."""
    frames = traceback.extract_tb(error.__traceback__)
    path = _file_of(name)
    if path:
        frames[:] = [frame for frame in frames if Path(frame.filename) == path.resolve()]
    place = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    return f"{type(error).__name__}{place}" + (f" ({error})" if str(error) else "")


def _file_of(name: str) -> Path | None:
    if name.endswith(".py"):
        raise ArenaError(f"name the class too, as in {name}:MyPlayer")
    path = name.rpartition(":")[0]  # The last colon, since a Windows path has one of its own.
    return Path(path) if path.endswith(".py") else None


def _effort(text: str) -> float:
    try:
        effort = float(text)
    except ValueError:
        effort = math.nan
    if not 0 < effort <= 1000:
        raise ArenaError(f"the sampler's effort is a number above 0 and up to 1000, not {text!r}")
    return effort


def _from_file(name: str) -> Maker:
    file, _, class_name = name.rpartition(":")
    path = Path(file).resolve()
    spec = spec_from_file_location(f"_player_{hashlib.sha256(bytes(path)).hexdigest()[:8]}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(path.parent))  # A player may import the files beside it.
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise ArenaError(f"cannot load {file}: {describe(error, name)}") from error
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type):
        raise ArenaError(f"{file} has no class {class_name!r}")
    if not callable(getattr(kind, "choose", None)):
        raise ArenaError(f"{name} has no method choose(view)")
    seeded = _takes_seed(kind)

    def make(seed: int) -> Player:
        try:
            player: Player = kind(seed=seed) if seeded else kind()
        except (Exception, SystemExit) as error:
            raise ArenaError(f"cannot make {name}: {describe(error, name)}") from error
        return player

    return make


def _takes_seed(kind: type) -> bool:
    try:
        return "seed" in inspect.signature(kind).parameters
    except ValueError:  # A constructor that is built in or compiled shows no signature.
        return False
