"""Challenge links.

They carry decisions and no score. A permanent format (docs/package/formats.md).
"""

from collections.abc import Mapping

from yut.core.names import clean_name
from yut.shared.calendar.model.finishes import TAG, F, Finish, Origin

_KEYS = ("try", "by", "run")


def challenge_query(finish: Finish[F], name: str) -> dict[str, str]:
    """`try` comes first and `run` last, so that a link cut anywhere between is known to be cut."""
    query = {
        "try": "first" if finish.first_try else "replay",
        "date": finish.date,
        "by": name,
        "id": finish.tag,
        "run": finish.code,
    }
    return {key: value for key, value in query.items() if value}


def is_challenge(query: Mapping[str, str]) -> bool:
    return any(key in query for key in _KEYS)


def linked_code(query: Mapping[str, str]) -> str:
    return query.get("run", "").strip().lower()


def read_challenge(date: str, query: Mapping[str, str], origin: Origin, figures: F) -> Finish[F]:
    """The sender's run. Its `figures` are what replaying `linked_code` gave."""
    first_try, name = query.get("try") == "first", clean_name(query.get("by", ""))
    tag = query["id"] if TAG.fullmatch(query.get("id", "")) else ""
    return Finish(date, origin, first_try, figures, linked_code(query), name, tag=tag)
