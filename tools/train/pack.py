"""From the trainer's floats to a weights file, and back."""

import struct
import zlib
from array import array

from yut.ai.sage.coverage import NETWORKS, Shape
from yut.ai.sage.features import MOST_HORSES, SQUARES
from yut.ai.sage.likeness import likeness
from yut.ai.sage.network import FIRST_UNIT, LATER_UNIT, lanes
from yut.ai.sage.weight_file import HEAD, MAGIC, OFFSET, VERSION
from yut.ai.sage.weights import layers_of


def pack(name: str, width: int, step: int, floats: bytes) -> bytes:
    """The first layer is rounded to multiples of `step`: a coarser one makes a smaller file."""
    weights, layout = array("f", floats), NETWORKS[name].layout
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


def _like_rows(old: Shape, new: Shape) -> list[int]:
    """For each row of a new network, the row of an old one that is most like it."""
    ours, theirs = new.layout, old.layout
    places = [seen for _, seen in sorted(likeness(new.board, old.board).items())]
    stations = places[: ours.stations]
    within = {
        **dict.fromkeys(SQUARES, stations),
        "stacks": [at * MOST_HORSES + n for at in places for n in range(MOST_HORSES)],
        "where": [n * theirs.stations + at for n in sorted({*ours.group}) for at in stations],
    }
    game = [rows[n] for name, rows in theirs.game.items() for n in within.get(name, [0])]
    role = [
        rows[n]
        for name, rows in theirs.role.items()
        for n in (within[name] if name in ("stacks", "where") else range(len(rows)))
    ]
    return game + [base + row for base in theirs.bases for row in role]


def unpack(name: str, packed: bytes, into: str) -> bytes:
    """The floats that the trainer can carry on from, as those of a network with as many roles."""
    first, second, bias, third = layers_of(name, packed)
    first = [first[row] for row in _like_rows(NETWORKS[name], NETWORKS[into])]
    width, floats = len(second), array("f")
    offsets = lanes([OFFSET] * width, 16)
    for row in first:
        shifted = struct.unpack(f"<{width}H", (row + offsets).to_bytes(2 * width, "little"))
        floats.extend((weight - OFFSET) / FIRST_UNIT for weight in shifted)
    floats.extend(weight / LATER_UNIT for row in (*second, bias, *third) for weight in row)
    return floats.tobytes()
