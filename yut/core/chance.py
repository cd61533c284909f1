"""The one source of chance. Its text is a permanent format (docs/package/formats.md)."""

import re
from hashlib import sha256

from yut.core.bidi import reorders


def draw_text(seed: str, stream: str, n: int) -> str:
    """The text to give `sha256sum` to check a draw."""
    return f"yut:{seed}:{stream}:{n}"


def check_command(seed: str, stream: str, n: int) -> str:
    """The shell command that gives a draw. Text that would not read as it is goes in octal."""
    text = draw_text(seed, stream, n)
    if text.isprintable() and not reorders(text) and "  " not in text:
        quoted = text.replace("'", "'\\''")
        return f"printf %s '{quoted}' | sha256sum"
    spelled = re.sub(rb"[^\w:.-]", lambda byte: b"\\%03o" % ord(byte[0]), text.encode())
    return f"printf '{spelled.decode()}' | sha256sum"


def draw(seed: str, stream: str, n: int) -> bytes:
    """Draw n of a stream, counting from 1."""
    return sha256(draw_text(seed, stream, n).encode()).digest()


def draw_below(seed: str, stream: str, n: int, limit: int) -> int:
    """A draw as a whole number from 0 up to `limit`, which is left out."""
    return int.from_bytes(draw(seed, stream, n), "big") % limit
