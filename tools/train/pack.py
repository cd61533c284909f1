"""From the trainer's floats to a weights file."""

import struct
import zlib
from array import array

from yut.ai.sage.inputs import Layout
from yut.ai.sage.network import FIRST_UNIT, LATER_UNIT
from yut.ai.sage.weights import HEAD, MAGIC, NETWORKS, OFFSET, VERSION


def pack(name: str, width: int, step: int, floats: bytes) -> bytes:
    """The first layer is rounded to multiples of `step`: a coarser one makes a smaller file."""
    weights = array("f", floats)
    split = Layout(NETWORKS[name]).rows * width
    first = [round(weight * FIRST_UNIT / step) + OFFSET for weight in weights[:split]]
    later = [round(weight * LATER_UNIT) for weight in weights[split:]]
    parts = (
        HEAD.pack(MAGIC, VERSION, name.encode(), width, step),
        bytes(weight & 255 for weight in first),
        bytes(weight >> 8 for weight in first),
        struct.pack(f"<{len(later)}h", *later),
    )
    packer = zlib.compressobj(9, strategy=zlib.Z_RLE)
    return packer.compress(b"".join(parts)) + packer.flush()
