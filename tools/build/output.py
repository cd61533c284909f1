"""The folder that a build writes."""

import base64
import hashlib
from dataclasses import dataclass
from pathlib import Path

from tools.build.cache import digest

# Whatever is in here is named by its content, so no cache can give a stale copy of it.
ASSETS = "assets"


def integrity(content: bytes) -> str:
    """The content's hash, as a browser checks it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


@dataclass(frozen=True)
class Output:
    """Each method returns the address of what it wrote, relative to the site's root."""

    folder: Path

    def write(self, address: str, content: bytes | str) -> str:
        path = self.folder / address
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return address

    def asset(self, name: str, content: bytes | str) -> str:
        stem, _, suffix = name.rpartition(".")
        return self.write(f"{ASSETS}/{stem}-{digest(content)}.{suffix}", content)

    def files(self) -> dict[str, Path]:
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        return dict(sorted((path.relative_to(self.folder).as_posix(), path) for path in paths))
