"""Bytes as a code that fits in a link: zlib, then unpadded base64url. A permanent format."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Generator
from contextlib import suppress
from itertools import product

_AT_ONCE = 32 * 1024


def compress(data: bytes) -> str:
    return _spelled(zlib.compress(data, 9))


def compressing(data: bytes, longest: int) -> Generator[None, None, str | None]:
    """As `compress`, pausing often. None as soon as it is plain that the code would be longer."""
    packer, packed = zlib.compressobj(9), b""
    for start in range(0, len(data), _AT_ONCE):
        packed += packer.compress(data[start : start + _AT_ONCE])
        if len(packed) > longest:
            return None
        yield
    code = _spelled(packed + packer.flush())
    return code if len(code) <= longest else None


def _spelled(packed: bytes) -> str:
    code = urlsafe_b64encode(packed).decode().rstrip("=")
    # Chats leave a final - or _ out of a link. Either ends a group of four, so a letter is spare.
    return code if code[-1].isalnum() else code + "A"


def decompress(code: str, most: int) -> bytes | None:
    """At most `most` bytes, or None if the code is cut off. What follows its end is not read.

    Raises ValueError if it is damaged.
    """
    if (data := _inflate(code, most)) is not None:
        return data
    # Older codes may have ended in - or _, and lost it. The checksum tells which it was.
    for ending in product("-_", repeat=-len(code) % 4):
        with suppress(ValueError):
            if (data := _inflate(code + "".join(ending), most)) is not None:
                return data
    return None


def _inflate(code: str, most: int) -> bytes | None:
    unpacker = zlib.decompressobj()
    # One letter over a group of four holds no whole byte, and base64 refuses it.
    whole = code[:-1] if len(code) % 4 == 1 else code
    try:
        data = unpacker.decompress(urlsafe_b64decode(whole + "=="), most)
    except zlib.error as error:
        raise ValueError(error) from None
    return data if unpacker.eof or len(data) == most else None
