"""The ranking on this device: the runs that its players entered, and those that friends sent."""

from dataclasses import replace
from typing import Generic

from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.core.names import clean_name
from yut.shared.calendar.model.finishes import F, Finish, Origin, merge_entries
from yut.shared.calendar.model.run_log import RunLog

_FRIENDS = (Origin.CHALLENGE, Origin.WAITING)


class Ranking(Generic[F]):
    def __init__(self, run_log: RunLog[F]) -> None:
        self._run_log = run_log

    def entries(self, date: str = "") -> list[Finish[F]]:
        """Of one date, or of all."""
        return [e for e in self._standing(date) if e.origin is not Origin.WAITING]

    def waiting(self) -> list[Finish[F]]:
        """The challenges whose figures are still to be worked out, the latest date first."""
        dates = sorted({entry.date for entry in self._stored("") if entry.origin is Origin.WAITING})
        found = (entry for date in dates for entry in self._standing(date))
        return [entry for entry in found if entry.origin is Origin.WAITING][::-1]

    def rival(self, date: str) -> Finish[F] | None:
        """The challenge of this date that was opened last."""
        sent = (entry for entry in self._standing(date) if entry.origin in _FRIENDS)
        return max(sent, key=lambda entry: (entry.when, entry.figures.merit), default=None)

    def names_of(self, result: Finish[F]) -> list[Finish[F]]:
        """The entries made of one of the player's results, the latest last."""
        made = (e for e in self.entries(result.date) if e.own and _run_of(e) == _run_of(result))
        return sorted(made, key=lambda entry: entry.when)

    def enter(self, result: Finish[F], name: str, instead: Finish[F] | None = None) -> Finish[F]:
        """Rank one of the player's runs under a name: one more, or `instead` of an entry."""
        entry = replace(result, name=clean_name(name))
        if not entry.name:
            raise YutError("no-name", N_("Type a name to enter the ranking."))
        with self._run_log.store.in_order():
            self._change(*[replace(instead, origin=Origin.REMOVED)] if instead else [], entry)
            self._run_log.remember(self._run_log.player._replace(name=entry.name))
        return entry

    def is_own(self, challenge: Finish[F]) -> bool:
        """Whether a link was sent from here. One with no tag has only its name to go by."""
        results = self._run_log.results(challenge.date)
        if _run_of(challenge) not in map(_run_of, results):
            return False
        names = {
            self._run_log.player.name,
            *(e.name for e in self.entries(challenge.date) if e.own),
        }
        return bool(challenge.tag) or challenge.name in names - {""}

    def was_removed(self, challenge: Finish[F]) -> bool:
        known = self._known(challenge)
        return known is not None and known.origin is Origin.REMOVED

    def accept(self, challenge: Finish[F]) -> None:
        """Rank a friend's run, and make it the one to beat."""
        known = self._known(challenge)
        if known is None or known.origin is Origin.REMOVED:
            self._change(challenge)
        elif known != self.rival(challenge.date) and not known.own:
            self._change(known)

    def settle(self, waiting: Finish[F], figures: F) -> None:
        """Give a challenge its figures, and leave the rival as it is."""
        rival = self.rival(waiting.date)
        if (known := self._known(waiting)) and known.origin is Origin.WAITING:
            scored = replace(known, origin=Origin.CHALLENGE, figures=figures)
            self._change(scored, *[rival] if rival and rival != known else [])

    def remove(self, entry: Finish[F]) -> None:
        self._change(replace(entry, origin=Origin.REMOVED))

    def _stored(self, date: str) -> list[Finish[F]]:
        game = self._run_log.game
        return game.read(self._run_log.store, game.ranking, date)

    def _all(self, date: str) -> list[Finish[F]]:
        """Each entry once, as it was last changed, and as the player's results now have it."""
        stored = self._stored(date)
        results = {_run_of(r): r for r in reversed(self._run_log.results(date))} if stored else {}
        found = [_as_played(entry, results.get(_run_of(entry))) for entry in stored]
        latest = {entry.identity: entry for entry in sorted(found, key=lambda entry: entry.when)}
        return [entry for entry in found if entry is latest[entry.identity]]

    def _standing(self, date: str) -> list[Finish[F]]:
        """A friend who sent a run with no name, and then with one, stands once."""
        found = self._all(date)
        named = {(entry.code, entry.tag) for entry in found if entry.name and entry.tag}
        return [
            entry
            for entry in found
            if entry.origin is not Origin.REMOVED
            and (entry.name or not (entry.own or (entry.code, entry.tag) in named))
        ]

    def _known(self, entry: Finish[F]) -> Finish[F] | None:
        return next((e for e in self._all(entry.date) if e.identity == entry.identity), None)

    def _change(self, *entries: Finish[F]) -> None:
        """Entries of one date, each later than the one before, in a single write."""
        run_log, game, date = self._run_log, self._run_log.game, entries[0].date
        when = run_log.now(max((other.when for other in self._stored(date)), default=0))
        lines = tuple(replace(entry, when=when + n).line() for n, entry in enumerate(entries))
        run_log.store.update(
            game.ranking, date[:4], lambda old: merge_entries(game.figures, old or (), lines)
        )


def _run_of(finish: Finish[F]) -> tuple[str, str, str]:
    return finish.date, finish.code, finish.tag


def _as_played(entry: Finish[F], result: Finish[F] | None) -> Finish[F]:
    """A merge can show that a first try came second, or that a challenge was the player's own."""
    if result and (entry.own or (entry.tag and entry.origin in _FRIENDS)):
        first_try = entry.first_try and result.first_try
        return replace(result, first_try=first_try, name=entry.name, when=entry.when)
    return entry
