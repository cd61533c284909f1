"""Challenge links. They carry decisions and no score. A permanent format (docs/daily.md)."""

from collections.abc import Mapping

from yut.core.errors import BadRecord
from yut.core.i18n import N_
from yut.play.daily.codes import replay
from yut.play.daily.results import Finish, Origin, tidy_name

_KEYS = ("try", "by", "run")


def challenge_query(finish: Finish, name: str) -> dict[str, str]:
    """`try` comes first and `run` last, so that a link cut anywhere between is known to be cut."""
    query = {"try": "first" if finish.first_try else "replay", "date": finish.date}
    if name:
        query["by"] = name
    return {**query, "run": finish.code}


def is_challenge(query: Mapping[str, str]) -> bool:
    return any(key in query for key in _KEYS)


def read_challenge(date: str, query: Mapping[str, str]) -> Finish:
    """The sender's run, scored here by replaying it."""
    run = replay(date, query.get("run", ""))
    if not run.over:
        raise BadRecord("unfinished-run", N_("This run was not played to its end."))
    name = tidy_name(query.get("by", ""))
    return Finish.of(run, Origin.CHALLENGE, query.get("try") == "first", name)
