"""Which network plays which rules, and the files that hold them. docs/sage.md has the format."""

import zlib
from dataclasses import replace
from pathlib import Path
from struct import Struct, unpack_from

from yut.ai.sage.inputs import Layout
from yut.ai.sage.network import NARROW, Network, lanes
from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.race.rules import FAMILY, Rules

# Each network, and the most sides that it has room for.
NETWORKS = {"duel": 2, "house": 4, "augments": 2, "yoot": 4, "nyout": 4}
# The magic word, version, name, width and the first layer's step.
HEAD = Struct("<4sH10sHH")
MAGIC, VERSION = b"SAGE", 1
# Added to each first-layer weight, so that its high byte is nearly always the same.
OFFSET = 0x8080

_PACKAGE = Path(__file__).parents[2]
_LARGEST = 1 << 20
_loaded: dict[str, Network] = {}


def path_of(name: str) -> str:
    return f"ai/weights/{name}.bin"


def name_for(rules: Rules) -> str:
    if rules.name in NETWORKS:
        return rules.name
    # Fewer horses are the usual game with some already home.
    usual = replace(rules, back_do=True, horses=max(rules.horses, FAMILY.horses)) == FAMILY
    return "duel" if usual else "house"


def weights_needed(rules: Rules) -> list[str]:
    """The files, as paths within the package, that these rules need and that are not loaded."""
    name = name_for(rules)
    return [] if name in _loaded else [path_of(name)]


def install_weights(path: str, data: bytes) -> None:
    """Load one of `weights_needed`, fetched by the caller."""
    names = {path_of(name): name for name in NETWORKS}
    if path not in names:
        raise YutError("unknown-weights", N_("Sage has no file called {path}."), path=quote(path))
    network = _read(names[path], data)
    if network is None:
        raise YutError(
            "bad-weights",
            N_("Sage and the coach are unavailable: {path} is damaged or of another version."),
            path=path,
        )
    _loaded[names[path]] = network


def network_for(rules: Rules) -> Network:
    name = name_for(rules)
    if name not in _loaded:
        path = path_of(name)
        try:
            data = (_PACKAGE / path).read_bytes()
        except OSError:
            raise YutError(
                "no-weights",
                N_("Sage and the coach are unavailable: {path} could not be loaded."),
                path=path,
            ) from None
        install_weights(path, data)
    return _loaded[name]


def _read(name: str, packed: bytes) -> Network | None:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, _LARGEST)
    except zlib.error:
        return None
    if not unpacker.eof or unpacker.unused_data or len(data) < HEAD.size:
        return None
    magic, version, its_name, width, step = HEAD.unpack_from(data)
    if (magic, version, its_name.rstrip(b"\0")) != (MAGIC, VERSION, name.encode()):
        return None
    roles = NETWORKS[name]
    plane, later = Layout(roles).rows * width, (width + 1 + roles) * NARROW
    if not width or len(data) != HEAD.size + 2 * (plane + later):
        return None

    pairs = bytearray(2 * plane)
    pairs[0::2] = data[HEAD.size : HEAD.size + plane]
    pairs[1::2] = data[HEAD.size + plane : HEAD.size + 2 * plane]
    offsets = lanes([OFFSET] * width, 16)
    first = [
        (int.from_bytes(pairs[at : at + 2 * width], "little") - offsets) * step
        for at in range(0, len(pairs), 2 * width)
    ]
    numbers = unpack_from(f"<{later}h", data, HEAD.size + 2 * plane)
    rows = [numbers[at : at + NARROW] for at in range(0, later, NARROW)]
    return Network(first, rows[:width], rows[width], rows[width + 1 :])
