"""What is kept of a review, for statistics and practice. A permanent format (docs/coach.md)."""

from collections import Counter
from hashlib import sha256
from typing import Any, NamedTuple

from yut.play.coach.themes import Theme, theme_of
from yut.play.game import Game
from yut.play.review.analysis import Review
from yut.play.review.grades import Grade, clearly_best
from yut.play.review.rating import score
from yut.play.seats import Seat
from yut.play.store import Shelf, Store, expect
from yut.play.table.archive import RECORDS

_LARGEST = 10**9


class Report(NamedTuple):
    """Luck and points given up are in hundredths of a point."""

    # Of the record that was reviewed: a won game can still be taken back and ended another way.
    check: str
    # Of the decisions that could go wrong, how many gave up under a point.
    sound: int
    mattered: int
    luck: int
    # Places in the history where a clearly best move was missed.
    mistakes: tuple[int, ...] = ()
    # Those since put right, each with its record's check, since two devices may differ in that.
    mended: frozenset[tuple[str, int]] = frozenset()
    # None in a report from before the rating.
    decisions: int | None = None
    given_up: int = 0
    # What each kind of decision cost.
    costs: tuple[tuple[Theme, int], ...] = ()


def own_side(seats: tuple[Seat, ...], sides: int) -> int | None:
    """The side of the people at this device, if they are all on one."""
    peopled = {player % sides for player, seat in enumerate(seats) if seat.person}
    return peopled.pop() if len(peopled) == 1 else None


def _check(record: str) -> str:
    return sha256(record.encode()).hexdigest()[:8]


def current_report(store: Store, key: str) -> Report | None:
    """A game's report, if its record is still kept and is the one that was reviewed."""
    report, record = store.get(REPORTS, key), store.get(RECORDS, key)
    return report if report and record and report.check == _check(record) else None


def file_report(store: Store, key: str, game: Game, seats: tuple[Seat, ...], seen: Review) -> None:
    side = own_side(seats, game.rules.sides)
    if side is None:
        return
    own = {
        at: made
        for at, made in seen.decisions_of(side).items()
        if seats[game.player_in(seen.history[at].before)].person
    }
    mattered, costs = [made for made in own.values() if made.mattered], Counter[Theme]()
    for at, made in own.items():
        if made.grade is not Grade.BEST:
            theme = theme_of(seen.history[at].before, made.best, made.played)
            costs[theme] += round(made.loss * 10_000)
    earlier = store.get(REPORTS, key)
    report = Report(
        _check(store.get(RECORDS, key) or ""),
        sound=sum(made.grade.sound for made in mattered),
        mattered=len(mattered),
        luck=round(seen.account(side).luck * 10_000),
        mistakes=tuple(at for at, made in own.items() if made.loss and clearly_best(made.chances)),
        mended=earlier.mended if earlier else frozenset(),
        decisions=len(own),
        given_up=round(score(own.values(), game.rules).given_up * 100),
        costs=tuple(sorted(costs.items())),
    )
    if report != earlier:
        store.put(REPORTS, key, report)


def _count(value: Any) -> int:
    if not 0 <= expect(value, int) < _LARGEST:
        raise ValueError(value)
    return int(value)


def _places(value: Any) -> tuple[int, ...]:
    return tuple(expect(at, int) for at in expect(value, list))


def _read(data: Any) -> Report:
    check, luck = expect(data["check"], str), expect(data["luck"], int)
    sound, mattered = _count(data["sound"]), _count(data["mattered"])
    if sound > mattered or abs(luck) > _LARGEST:
        raise ValueError(data)
    endings = {**expect(data.get("other_endings", {}), dict), check: data["mended"]}
    mended = frozenset((expect(of, str), at) for of in endings for at in _places(endings[of]))
    report = Report(check, sound, mattered, luck, _places(data["mistakes"]), mended)
    if "decisions" not in data:
        return report
    costs = ((Theme(theme), _count(cost)) for theme, cost in expect(data["costs"], dict).items())
    return report._replace(
        decisions=_count(data["decisions"]),
        given_up=_count(data["given_up"]),
        costs=tuple(sorted(costs)),
    )


def _write(report: Report) -> dict[str, Any]:
    endings: dict[str, list[int]] = {}
    for check, at in sorted(report.mended):
        endings.setdefault(check, []).append(at)
    data: dict[str, Any] = {
        "check": report.check,
        "sound": report.sound,
        "mattered": report.mattered,
        "luck": report.luck,
        "mistakes": list(report.mistakes),
        "mended": endings.pop(report.check, []),
    }
    if endings:
        data["other_endings"] = endings
    if report.decisions is not None:
        costs = {theme.value: cost for theme, cost in report.costs}
        data |= {"decisions": report.decisions, "given_up": report.given_up, "costs": costs}
    return data


def _merge(mine: Report, theirs: Report) -> Report:
    """The figures can be worked out again, so the fuller ones do. All that was put right stays."""

    def fullness(report: Report) -> tuple[bool, Report]:
        rated = report.decisions is not None
        return rated, report._replace(mended=frozenset())

    return max(mine, theirs, key=fullness)._replace(mended=mine.mended | theirs.mended)


# Keyed by the game's id, as the archive is.
REPORTS = Shelf("report", _read, _write, _merge)
