"""Putting a reading right, one name at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from yut.core.names import Listed, clean_name


class NameAt(NamedTuple):
    group: int
    # None is the team's own name.
    person: int | None


def name_at(listed: Sequence[Listed], at: NameAt) -> str:
    """Empty if there is none."""
    team, people = listed[at.group] if at.group < len(listed) else Listed("")
    return team if at.person is None else "".join(people[at.person : at.person + 1])


def name_after(listed: Sequence[Listed], at: NameAt) -> str:
    return "" if at.person is None else name_at(listed, NameAt(at.group, at.person + 1))


def renamed(listed: Sequence[Listed], at: NameAt, text: str, count: int = 1) -> list[Listed]:
    """`count` names become this one, or with no text are removed. A team's people stay."""
    (team, people), name = listed[at.group], clean_name(text)
    if at.person is None:
        team = name
    else:
        people = (*people[: at.person], *filter(None, [name]), *people[at.person + count :])
    return [*listed[: at.group], Listed(team, people), *listed[at.group + 1 :]]


def joined(listed: Sequence[Listed], at: NameAt) -> list[Listed]:
    return renamed(listed, at, f"{name_at(listed, at)} {name_after(listed, at)}", 2)
