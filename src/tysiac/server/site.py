"""A built site, held in memory, so that its folder can be replaced while the server runs."""

import asyncio
import base64
import hashlib
import logging
import re
from pathlib import Path, PurePosixPath

from tysiac.server.content import Content

log = logging.getLogger(__name__)

STATIC = Path(__file__).resolve().parent.with_name("page")
INDEX, WORKER = "index.html", "service-worker.js"
_BUILD = re.compile(rb'"folder": "(build-\w+)"')
_LISTED = re.compile(rb'"((?:\w[\w.-]*/)*\w[\w.-]*)": "sha256-([^"]+)"')


class SiteError(Exception):
    """Why a folder cannot be served."""


class Site:
    """Only the files that the service worker lists are served, whatever else the folder holds."""

    def __init__(self, folder: Path, *, altered: bool = False) -> None:
        """`altered` is for tests, whose builds differ from the server's page on purpose."""
        self._folder, self._altered = folder, altered
        self._stamp = self._changed()
        self._files = _read(folder, altered=altered)
        # A page that is halfway through loading still needs the build before.
        self._earlier: dict[str, Content] = {}
        self._reading = False
        self._warned: list[object] | None = None

    def file(self, name: str) -> Content | None:
        return self._files.get(name) or self._earlier.get(name)

    async def refresh(self) -> None:
        """Take up a new build, once the folder holds the whole of it."""
        stamp = self._changed()
        if stamp == self._stamp or self._reading:
            return
        self._reading = True
        try:
            files = await asyncio.to_thread(_read, self._folder, altered=self._altered)
        except SiteError as error:
            if stamp != self._warned:
                log.warning("The last build is still served, since %s", error)
            self._warned = stamp
        else:
            if files.keys() != self._files.keys():
                self._earlier = self._files
            self._stamp, self._files = stamp, files
        finally:
            self._reading = False

    def _changed(self) -> list[object]:
        try:
            found = [(self._folder / name).stat() for name in (INDEX, WORKER)]
        except OSError:
            return []
        return [(each.st_ino, each.st_mtime_ns, each.st_size) for each in found]


def _read(folder: Path, *, altered: bool) -> dict[str, Content]:
    try:
        files = {name: (folder / name).read_bytes() for name in (INDEX, WORKER)}
        named = _BUILD.search(files[WORKER])
    except OSError:
        named = None
    if named is None or named[1] not in files[INDEX]:
        raise SiteError(f"{folder} is not a built site: `make site` builds one")
    build = named[1].decode()
    for listed, digest in _LISTED.findall(files[WORKER]):
        name = f"{build}/{listed.decode()}"
        files[name] = _whole(folder, name, digest)
    if not (altered or _has_our_page(files, build)):
        raise SiteError(f"{folder} was built by another release of Tysiąc: run `make site` again")
    files["manifest.webmanifest"] = files[f"{build}/manifest.webmanifest"]
    for name in (INDEX, WORKER):  # This is how the page knows that a server is here.
        files[name] = files[name].replace(b"<html ", b"<html data-server ")
    return {name: Content(plain, PurePosixPath(name).suffix) for name, plain in files.items()}


def _whole(folder: Path, name: str, digest: bytes) -> bytes:
    try:
        plain = (folder / name).read_bytes()
    except OSError as error:
        raise SiteError(f"{folder / name} cannot be read: {error.strerror}") from None
    if base64.b64encode(hashlib.sha256(plain).digest()) != digest:
        raise SiteError(f"{folder / name} is not as it was built: run `make site` again")
    return plain


def _has_our_page(files: dict[str, bytes], build: str) -> bool:
    """Whether the scripts that speak to a server are this server's, but for their line ends."""
    ours = (path.relative_to(STATIC) for path in STATIC.rglob("*.js"))
    return all(
        files.get(f"{build}/static/{name.as_posix()}", b"").splitlines()
        == (STATIC / name).read_bytes().splitlines()
        for name in ours
        if name.parts[0] != "device"
    )
