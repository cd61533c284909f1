"""The one source of chance. Its text is a permanent format (docs/formats.md)."""

from hashlib import sha256


def draw_text(seed: str, stream: str, n: int) -> str:
    """The text to give `sha256sum` to check a draw."""
    return f"yut:{seed}:{stream}:{n}"


def draw(seed: str, stream: str, n: int) -> bytes:
    """Draw n of a stream, counting from 1."""
    return sha256(draw_text(seed, stream, n).encode()).digest()


def draw_below(seed: str, stream: str, n: int, limit: int) -> int:
    """A draw as a whole number from 0 up to `limit`, which is left out."""
    return int.from_bytes(draw(seed, stream, n), "big") % limit
