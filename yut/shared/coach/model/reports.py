"""What is kept of a review, for statistics and practice. A permanent format."""

from collections import Counter
from typing import Any, NamedTuple

from yut.play.archive import OUTCOMES, Outcome, endings, game_id, rekey, with_several_endings
from yut.play.fields import padded, trimmed
from yut.play.game import Game
from yut.play.seats import Seat
from yut.play.store import SaveKind, Store, expect
from yut.shared.coach.model.analysis import Review
from yut.shared.coach.model.grades import CLEAR_LEAD, Decision, Grade, grade_of
from yut.shared.coach.model.rating import score
from yut.shared.coach.model.themes import Theme, theme_of

_LARGEST = 10**9
_UNRATED = -1
# Version 2 is a list in this order, with a cost for each theme in turn. Version 1 has the names.
_FIELDS: dict[str, object] = {
    "check": "",
    "sound": 0,
    "mattered": 0,
    "luck": 0,
    "decisions": 0,
    "given_up": 0,
    "costs": [],
    "mistakes": [],
    "mended": [],
    "other_endings": {},
}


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


def report_for(outcome: Outcome, report: Report | None) -> Report | None:
    """The report, unless it is of other moves than the outcome's."""
    return None if report and outcome.moves and report.check != outcome.moves.check else report


def current_report(store: Store, key: str) -> Report | None:
    """A game's report, if its moves are kept and are those that were reviewed."""
    outcome = store.get(OUTCOMES, key)
    return report_for(outcome, store.get(REPORTS, key)) if outcome and outcome.moves else None


def clear_mistake(made: Decision) -> bool:
    """Whether it missed a best move, where the best lead all the rest clearly.

    Several may tie as the best, as two orders of one play do.
    """
    top = max(made.chances.values())
    losses = [top - chance for chance in made.chances.values()]
    rest = [loss for loss in losses if grade_of(loss) is not Grade.BEST]
    return made.grade is not Grade.BEST and min(rest) >= CLEAR_LEAD


def file_report(store: Store, key: str, game: Game, seats: tuple[Seat, ...], seen: Review) -> None:
    side, outcome = own_side(seats, game.rules.sides), store.get(OUTCOMES, key)
    if side is None or not (outcome and outcome.moves):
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
        outcome.moves.check,
        sound=sum(made.grade.sound for made in mattered),
        mattered=len(mattered),
        luck=round(seen.account(side).luck * 10_000),
        mistakes=tuple(at for at, made in own.items() if clear_mistake(made)),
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
    if isinstance(data, list):
        data = dict(zip(_FIELDS, padded(data, tuple(_FIELDS.values())), strict=True))
        data["costs"] = {t: cost for t, cost in zip(Theme, data["costs"], strict=False) if cost}
    check, luck = expect(data["check"], str), expect(data["luck"], int)
    sound, mattered = _count(data["sound"]), _count(data["mattered"])
    if sound > mattered or abs(luck) > _LARGEST:
        raise ValueError(data)
    by_check = {**expect(data.get("other_endings", {}), dict), check: data["mended"]}
    mended = frozenset((expect(of, str), at) for of in by_check for at in _places(by_check[of]))
    report = Report(check, sound, mattered, luck, _places(data["mistakes"]), mended)
    if data.get("decisions", _UNRATED) == _UNRATED:
        return report
    costs = ((Theme(theme), _count(cost)) for theme, cost in expect(data["costs"], dict).items())
    return report._replace(
        decisions=_count(data["decisions"]),
        given_up=_count(data["given_up"]),
        costs=tuple(sorted(costs)),
    )


def _write(report: Report) -> list[object]:
    mended: dict[str, list[int]] = {}
    for check, at in sorted(report.mended):
        mended.setdefault(check, []).append(at)
    data = {
        **report._asdict(),
        "decisions": _UNRATED if report.decisions is None else report.decisions,
        "costs": trimmed([dict(report.costs).get(theme, 0) for theme in Theme]),
        "mistakes": list(report.mistakes),
        "mended": mended.pop(report.check, []),
        "other_endings": mended,
    }
    return trimmed([data[name] for name in _FIELDS])


def _merge(mine: Report, theirs: Report) -> Report:
    """The figures can be worked out again, so the fuller ones do. All that was put right stays."""

    def fullness(report: Report) -> tuple[bool, Report]:
        rated = report.decisions is not None
        return rated, report._replace(mended=frozenset())

    return max(mine, theirs, key=fullness)._replace(mended=mine.mended | theirs.mended)


def _key_of(report: Report, outcomes: dict[str, Outcome], otherwise: str) -> str:
    """Of a game's endings, the one that it is about."""
    about = (k for k, each in outcomes.items() if each.moves and each.moves.check == report.check)
    return next(about, otherwise)


def _absorb(store: Store, key: str, theirs: Report) -> None:
    if (outcome := store.get(OUTCOMES, key)) and not report_for(outcome, theirs):
        key = _key_of(theirs, endings(store, key), key)
    if (mine := store.get(REPORTS, key)) and mine.check != theirs.check:
        _follow_endings(store, game_id(key))
    store.update(REPORTS, key, lambda mine: _merge(mine or theirs, theirs))


def _follow_endings(store: Store, name: str) -> None:
    """A restore may have given a game's endings other keys."""
    outcomes, new = endings(store, name), dict[str, Report]()
    old = [key for key in store.keys(REPORTS) if game_id(key) == name]
    for key in old:
        if report := store.get(REPORTS, key):
            home = _key_of(report, outcomes, key)
            new[home] = _merge(new.get(home, report), report)
    rekey(store, REPORTS, old, new)


def _settle(store: Store) -> None:
    names = {
        name for save_kind in (OUTCOMES, REPORTS) for name in with_several_endings(store, save_kind)
    }
    for name in sorted(names):
        _follow_endings(store, name)


# Keyed as the archive is.
REPORTS = SaveKind("report", _read, _write, _merge, version=2, absorb=_absorb, settle=_settle)
