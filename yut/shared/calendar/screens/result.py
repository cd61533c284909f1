"""After a run: sharing, challenges, the ranking and the calendar."""

from math import ceil

from yut.app.links import write_route
from yut.core.i18n import _
from yut.core.names import clean_name
from yut.shared.calendar.model.challenge import challenge_query
from yut.shared.calendar.model.finishes import F, Finish
from yut.shared.calendar.model.standings import ranked
from yut.shared.calendar.screens.day import Day
from yut.shared.calendar.screens.screen import RankedScreen
from yut.shared.calendar.views import result as ui
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html

_MINUTE_MS = 60_000


class ResultScreen(RankedScreen[F]):
    """For a date that has a finished run. A game draws it with the cards here and its own."""

    def __init__(self, day: Day[F]) -> None:
        super().__init__(day)
        self.name = day.run_log.player.name
        self.results = day.run_log.results(day.date)
        self.chosen = len(self.results) - 1
        self.refresh()

    def share_text(self) -> str:
        """What the chosen run came to, with nothing of what any throw showed."""
        raise NotImplementedError

    @property
    def result(self) -> Finish[F]:
        return self.results[self.chosen]

    @property
    def contender(self) -> Finish[F]:
        """The run that would be ranked, or sent as a challenge."""
        return self.result if self.words.replays_ranked else self.results[0]

    def title(self) -> str:
        return self.words.title(self.day.date)

    def enter(self) -> None:
        super().enter()
        self._count_down()

    def refresh(self) -> None:
        day, today = self.day, self.day.calendar.today
        day.read_saves()
        # If the saves have been cleared meanwhile, what is on show stays.
        self.results = max(day.run_log.results(day.date), self.results, key=len)
        self.entered = day.ranking.names_of(self.contender)
        unnamed = [] if self.entered else [self.contender]
        # If the first try is damaged, the contender is a replay.
        entries = (
            entry
            for entry in day.ranking.entries(day.date)
            if entry.first_try or self.words.replays_ranked or entry in self.entered
        )
        self.places = ranked([*unnamed, *entries, *self.computers])
        self.streak = day.run_log.streak(today)
        self.today_played = bool(day.run_log.results(today))
        self.replaying = day.run_log.saved(day.date) is not None
        self.set_aside = bool(day.run_log.unfinished(day.date))

    def verdict(self, cheering: bool, content: Child) -> Html:
        day = self.day
        shown = self.contender is self.result
        duel = ui.duel(self.words, self.contender, day.rival, shown) if day.rival else None
        today = None if self.today_played else day.calendar.route(day.calendar.today)
        return ui.verdict(self.words, cheering, (content, duel), today, self._again())

    def _again(self) -> str:
        if self.replaying:
            return _("Continue the replay")
        return _("Continue the other game") if self.set_aside else _("Play again")

    def ranking_card(self, computers_play: bool = True) -> Html:
        all_time = write_route(f"{self.day.calendar.path}/ranking", date=self.day.date, span="all")
        unranked = self.contender is not self.result
        done = {computer.name for computer in self.computers}
        playing = [who for who in FACES if computers_play and who not in done]
        return ui.ranking_card(
            self.words, self.places, self.entered, self.name, unranked, all_time, playing
        )

    def calendar_card(self) -> Html:
        calendar = self.day.calendar
        minutes = ceil(self.app.host.ms_to_midnight() / _MINUTE_MS)
        wait = minutes if self.today_played else calendar.route(calendar.today)
        history = calendar.route(self.day.date, "history")
        return ui.calendar_card(self.words, self.results, self.chosen, self.streak, wait, history)

    def do_run(self, index: str) -> None:
        self.chosen = int(index)
        self.refresh()

    def do_share(self, _value: str) -> None:
        self.day.share(self.result, self.share_text())

    def do_challenge(self, _value: str) -> None:
        name, run_log = clean_name(self.name), self.day.run_log
        run_log.remember(run_log.player._replace(name=name))
        link = self.day.link(**challenge_query(self.contender, name))
        replay = [] if self.contender.first_try else [_("It was a replay, so I knew the throws.")]
        challenge_text = self.words.challenge_text(self.contender.figures)
        self.app.sharing.share("\n".join([challenge_text, *replay, link]))

    def do_name(self, name: str) -> None:
        self.name = name

    def do_enter(self, name: str) -> None:
        self._entered(self.day.ranking.enter(self.contender, name))

    def do_rename(self, _value: str) -> None:
        latest = self.entered[-1] if self.entered else None
        self._entered(self.day.ranking.enter(self.contender, self.name, instead=latest))

    def _entered(self, entry: Finish[F]) -> None:
        self.name = entry.name
        self.app.notices.clear()
        self.refresh()
        place = next(place for place, other in self.places if other.identity == entry.identity)
        self.app.host.announce(_("{name} takes place {place}.", name=entry.name, place=place))

    def _count_down(self) -> None:
        self.app.later(self.app.host.ms_to_midnight() % _MINUTE_MS + 50, self._count_down)
