"""Records in files."""

import sys
from contextlib import nullcontext
from pathlib import Path

from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.play.game import Game
from yut.play.record import MOST_BYTES


def load(path: str | Path) -> Game:
    """The game in a file, or on standard input for `-`."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            # One byte more than a record may have is enough to refuse it.
            return Game.load(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise _refused(N_("Cannot read {path}: {reason}."), path, error) from None


def save(game: Game, path: Path) -> None:
    """Write the whole record, or leave the file as it was."""
    try:
        target = path.resolve()
        draft = target.parent / f".{target.name}.part"
        draft.write_text(game.record(), encoding="utf-8")
        draft.replace(target)
    except OSError as error:
        raise _refused(N_("Cannot write {path}: {reason}."), path, error) from None


def claim(path: Path) -> None:
    """Make a new file to save in. One that is already there is never written over."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise YutError(
            "file-exists",
            N_("{path} is already there. Choose another name, or carry it on with --resume."),
            path=repr(str(path)),
        ) from None
    except OSError as error:
        raise _refused(N_("Cannot write {path}: {reason}."), path, error) from None


def _refused(template: str, path: str | Path, error: OSError) -> YutError:
    return YutError("file-refused", template, path=repr(str(path)), reason=error.strerror)
