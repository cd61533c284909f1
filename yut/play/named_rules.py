"""House rules that are kept under a name."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import Any, NamedTuple
from zlib import crc32

from yut.core.names import LONGEST_NAME, clean_name
from yut.play.house_rules import spelled
from yut.play.store import SaveKind, Store, expect
from yut.race.options import make_rules
from yut.race.rules import Rules


class NamedRules(NamedTuple):
    name: str
    rules: Rules

    @property
    def key(self) -> str:
        """It follows from the content, so two devices never have different rules under one."""
        return f"{crc32(json.dumps(_write(self), sort_keys=True).encode()):08x}"

    @property
    def title(self) -> tuple[str, str]:
        """What no two kept rules may share. Each game has its own list of names."""
        return self.rules.name, self.name.casefold()


def _read(data: Any) -> NamedRules:
    rules = make_rules(data["rules"], expect(data["options"], dict))
    return NamedRules(clean_name(expect(data["name"], str)), rules)


def _write(named: NamedRules) -> dict[str, Any]:
    return {"name": named.name, "rules": named.rules.name, "options": spelled(named.rules)}


def keep_rules(store: Store, named: NamedRules, replacing: Iterable[NamedRules] = ()) -> None:
    with store.in_order():
        store.put(NAMED_RULES, named.key, named)
        for old in replacing:
            if old.key != named.key:
                store.remove(NAMED_RULES, old.key)


def _numbered(named: NamedRules) -> Iterator[NamedRules]:
    """Itself, and then as "Kims (2)", "Kims (3)" and so on."""
    yield named
    stem = re.sub(r" \(\d+\)$", "", named.name)
    for n in count(2):
        tail = f" ({n})"
        yield named._replace(name=clean_name(stem, LONGEST_NAME - len(tail)) + tail)


def tell_apart(store: Store) -> None:
    """Number rules that share a name, alike on every device, and never the same rules twice."""
    kept = list(store.items(NAMED_RULES).values())
    uses = Counter(named.title for named in kept)
    taken = {named.title: named for named in kept if uses[named.title] == 1}
    for named in (named for named in kept if uses[named.title] > 1):
        names = list(islice(_numbered(named), len(kept) + 1))
        held = (taken[each.title] for each in names if each.title in taken)
        twin = next((each for each in held if spelled(each.rules) == spelled(named.rules)), None)
        renamed = twin or next(each for each in names if each.title not in taken)
        taken[renamed.title] = renamed
        keep_rules(store, renamed, replacing=[named])


NAMED_RULES: SaveKind[NamedRules] = SaveKind(
    "house-rules",
    _read,
    _write,
    fits=lambda key, named: key == named.key and bool(named.name),
    settle=tell_apart,
)
