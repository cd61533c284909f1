"""From the trainer's floats to a weights file, and back."""

import struct
import zlib
from array import array

from yut.ai.sage.coverage import NETWORKS
from yut.ai.sage.features import Layout
from yut.ai.sage.network import FIRST_UNIT, LATER_UNIT, lanes
from yut.ai.sage.weight_file import HEAD, MAGIC, OFFSET, VERSION
from yut.ai.sage.weights import layers_of


def pack(name: str, width: int, step: int, floats: bytes) -> bytes:
    """The first layer is rounded to multiples of `step`: a coarser one makes a smaller file."""
    weights, layout = array("f", floats), Layout(NETWORKS[name])
    split = layout.rows * width
    rounded = [round(weight * FIRST_UNIT / step) for weight in weights[:split]]
    rows = [rounded[at : at + width] for at in range(0, split, width)]
    # A feature that no game of this network's showed was never learned, and is left out.
    learned = {number for number, row in enumerate(rows) if any(row)}
    of_game = [each for each in layout.game if learned.intersection(layout.rows_of([each], []))]
    of_role = [each for each in layout.role if learned.intersection(layout.rows_of([], [each]))]
    first = [weight + OFFSET for row in layout.rows_of(of_game, of_role) for weight in rows[row]]
    later = [round(weight * LATER_UNIT) for weight in weights[split:]]
    parts = (
        HEAD.pack(MAGIC, VERSION, name.encode(), width, step),
        f"{','.join(of_game)}\n{','.join(of_role)}\n".encode(),
        bytes(weight & 255 for weight in first),
        bytes(weight >> 8 for weight in first),
        struct.pack(f"<{len(later)}h", *later),
    )
    packer = zlib.compressobj(9, strategy=zlib.Z_RLE)
    return packer.compress(b"".join(parts)) + packer.flush()


def unpack(name: str, packed: bytes) -> bytes:
    """The floats that the trainer can carry on from."""
    first, second, bias, third = layers_of(name, packed)
    width, floats = len(second), array("f")
    offsets = lanes([OFFSET] * width, 16)
    for row in first:
        shifted = struct.unpack(f"<{width}H", (row + offsets).to_bytes(2 * width, "little"))
        floats.extend((weight - OFFSET) / FIRST_UNIT for weight in shifted)
    floats.extend(weight / LATER_UNIT for row in (*second, bias, *third) for weight in row)
    return floats.tobytes()
