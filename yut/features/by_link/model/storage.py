"""Saved games by link, and two copies of one as one. A permanent format."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import Any

from yut.core.errors import YutError
from yut.core.names import clean_name
from yut.core.slices import finish
from yut.features.by_link.model import codes
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.protocol import Fork, Key, LinkGame
from yut.play.store import SaveKind, expect


def _rank(game: LinkGame) -> tuple[int, int, str]:
    return len(game.picks), game.progress, codes.encode(game)


def _joined(front: LinkGame, others: Iterable[LinkGame]) -> tuple[LinkGame, frozenset[LinkGame]]:
    aside = set()
    for other in sorted(others, key=_rank, reverse=True):
        try:
            front = front.join(other)
        except (Fork, YutError):
            aside.add(other)
    return front, frozenset(aside)


def merge_local_games(mine: LocalGame, theirs: LocalGame) -> LocalGame:
    """Every key of both, and the game as far as either has it. Of two ways, one goes aside."""
    if mine == theirs:
        return mine
    if 0 in (mine.player, theirs.player):
        # The host has opened their own invitation in another browser.
        mine, theirs = mine.stand_up(), theirs.stand_up()
    back, front = sorted((mine, theirs), key=lambda local: (local.changes, _rank(local.game)))
    game, aside = _joined(front.game, {back.game, *mine.aside, *theirs.aside})
    kept = [replace(c, keys=mine.keys | theirs.keys) for c in (mine, theirs) if c.game not in aside]
    moved = [local.with_game(game) for local in kept]
    furthest = max(moved, key=lambda local: (len(local.draft), local.draft, local.taking or ()))
    level = [local.unsent for local in kept if local.game.progress == game.progress]
    unsent = all(level) if level else any(local.unsent for local in kept)
    return replace(
        furthest,
        seen=max(local.seen for local in moved),
        unsent=unsent,
        again=unsent and any(local.again for local in kept),
        names=tuple(sorted(dict(sorted(mine.names + theirs.names)).items())),
        follows=max(mine.follows, theirs.follows),
        aside=aside,
        changes=front.changes,
    )


def _read(data: Any) -> LocalGame:
    keys = frozenset(map(codes.read_key, expect(data["keys"], list)))
    local = LocalGame(
        codes.read(expect(data["game"], str)),
        keys,
        tuple(expect(action, str) for action in expect(data["draft"], list)),
        {"": None, **{key.commitment: key for key in keys}}[data["taking"]],
        expect(data["seen"], int),
        expect(data["unsent"], bool),
        frozenset(codes.read(expect(code, str)) for code in expect(data["aside"], list)),
        expect(data["changes"], int),
        expect(data.get("again", False), bool),
        tuple(
            (expect(seat, str), clean_name(expect(name, str)))
            for seat, name in sorted(expect(data.get("names", {}), dict).items())
        ),
        expect(data.get("follows", ""), str),
    )
    if local.seen < 0:
        raise ValueError(local.seen)
    return local


def _write(local: LocalGame) -> dict[str, Any]:
    return {
        "game": codes.encode(local.game),
        "keys": [list(key) for key in sorted(local.keys)],
        "draft": list(local.draft),
        "taking": local.taking.commitment if local.taking else "",
        "seen": local.seen,
        "unsent": local.unsent,
        "aside": sorted(map(codes.encode, local.aside)),
        "changes": local.changes,
        "again": local.again,
        "names": dict(local.names),
        "follows": local.follows,
    }


def checking_local_game(local: LocalGame) -> Generator[None, None, None]:
    if any(key != Key.of(key.secret) for key in local.keys):
        raise ValueError(local.game.id)
    for game in (*local.aside, local.game):
        yield from codes.checking(game)
    if local.draft:
        local.replay()


LOCAL_GAMES = SaveKind(
    "apart",
    _read,
    _write,
    merge_local_games,
    version=2,
    fits=lambda key, local: key == local.game.id,
    check=lambda local: finish(checking_local_game(local)),
    holds=lambda key, _local: [("game", key)],
)
