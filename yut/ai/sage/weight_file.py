"""Reading a file of weights, which is a little-endian zlib stream of four parts.

1. `HEAD`, 20 bytes.
2. Two lines of feature names with commas between: those of the game, then those of a side.
3. The first layer, in steps of step/512 plus `OFFSET`: all its low bytes, then all its high ones.
   The game's rows come first, and then each side's, beginning with the mover.
4. The second layer, its bias and the third layer, as 16-bit integers in 2048ths.
"""

import zlib
from collections.abc import Sequence
from struct import Struct, unpack_from
from typing import NamedTuple

from yut.ai.sage.coverage import Shape
from yut.ai.sage.network import NARROW, lanes

# The magic word, version, name, width and the first layer's step.
HEAD = Struct("<4sH10sHH")
MAGIC, VERSION = b"SAGE", 2
# Added to each first-layer weight, so that its high byte is nearly always the same.
OFFSET = 0x8080

_LARGEST = 1 << 20
# Version 1 did not name its features. They were always these.
_FEATURES_OF_1 = (
    b"always,sides=3,sides=4,back_do,back_from_1=waiting,back_from_1=home,finish=touch,"
    b"finish=exact,shortcuts=optional,yut_catch_throws=no,sticks=wooden,nak\n"
    b"stacks,westward,head-start,twin-entry,do-echo,no-backing,walk-together,mo-bonus,soft-mat,"
    b"payback-throw,piggyback-dash,second-look,corner-cheer,double-hunt,low-threshold,one-gust,"
    b"finish-cheer,iron-stack,comeback-wind,yut-leap,second-look again,finish-cheer again,cushion,"
    b"cushion again,caught once,truce spent,truce coming,truce,extra throw,draft due,turn 1,turn 2,"
    b"turn 3,turn 4,turn 5,turn 6,turn 7,turn 8,turn 9,turn 10,turn 11,turn 12,ways,where,stake\n"
)


class Layers(NamedTuple):
    """What a `Network` is made of. A feature that the file does not name has rows of 0."""

    first: Sequence[int]
    second: Sequence[Sequence[int]]
    second_bias: Sequence[int]
    third: Sequence[Sequence[int]]


def read_layers(packed: bytes, name: str, shape: Shape) -> Layers | None:
    """None if the file is damaged, is another network's, or has a feature that is not known."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, _LARGEST)
    except zlib.error:
        return None
    if not unpacker.eof or unpacker.unused_data or len(data) < HEAD.size:
        return None
    magic, version, its_name, width, step = HEAD.unpack_from(data)
    if (magic, its_name.rstrip(b"\0")) != (MAGIC, name.encode()) or version not in (1, VERSION):
        return None
    layout = shape.layout
    body = (_FEATURES_OF_1 if version == 1 else b"") + data[HEAD.size :]
    try:
        of_game, of_role, data = body.split(b"\n", 2)
        rows = list(layout.rows_of(of_game.decode().split(","), of_role.decode().split(",")))
    except (ValueError, KeyError):
        return None
    plane, later = len(rows) * width, (width + 1 + shape.roles) * NARROW
    if not width or len(data) != 2 * (plane + later):
        return None

    pairs = bytearray(2 * plane)
    pairs[0::2], pairs[1::2] = data[:plane], data[plane : 2 * plane]
    first, offsets = [0] * layout.rows, lanes([OFFSET] * width, 16)
    for row, at in zip(rows, range(0, len(pairs), 2 * width), strict=True):
        first[row] = (int.from_bytes(pairs[at : at + 2 * width], "little") - offsets) * step
    numbers = unpack_from(f"<{later}h", data, 2 * plane)
    narrow = [numbers[at : at + NARROW] for at in range(0, later, NARROW)]
    return Layers(first, narrow[:width], narrow[width], narrow[width + 1 :])
