"""Playing a run."""

from yut.app.screen import Screen
from yut.core.i18n import _, join_sentences
from yut.daily.odds import action_chances
from yut.features.daily.model.codes import encode
from yut.features.daily.model.score import DailyScore
from yut.features.daily.views import words
from yut.features.daily.views.mat import RunContext, help_sheet, mat_screen
from yut.features.daily.views.scenes import DailyScene, at_rest, beats, finale
from yut.play.daily import Daily
from yut.shared.calendar.screens.day import Day
from yut.ui.html import Html

_KEYS = {" ": "throw", "b": "bank"}


class RunScreen(Screen):
    def __init__(self, day: Day[DailyScore], run: Daily) -> None:
        super().__init__(day.app, {})
        self.day, self.run, self.scene = day, run, at_rest(run.state)
        self._read_saves()

    def parts(self) -> tuple[object, ...]:
        return (self.day,)

    def title(self) -> str:
        return self.day.feature.words.title(self.run.date)

    def enter(self) -> None:
        self.day.enter(self._read_saves)

    def view(self) -> Html:
        chances = action_chances(self.scene.state) if self.odds else None
        return mat_screen(
            self.context, self.run.state, self.scene, chances, self.app.animator.running
        )

    def act(self, action: str) -> None:
        if self._rolls_over():
            # Midnight came while the device slept, and the new day's run has just taken over.
            fresh = self.app.screen
            if isinstance(fresh, RunScreen) and not fresh.run.played:
                fresh._play(action)
                return
        elif not self.overtaken():
            self._play(action)
            return
        self.app.notify(_("This run had moved on in another tab. Here it is now."))

    def key(self, key: str) -> bool:
        if _KEYS.get(key) in self.run.actions():
            self.app.notices.clear()
            self.act(_KEYS[key])
        return key in _KEYS

    def refresh(self) -> None:
        if not self._rolls_over():
            super().refresh()

    def _rolls_over(self) -> bool:
        return not self.run.over and self.day.rolls_over(bool(self.run.played))

    def overtaken(self) -> bool:
        day, run = self.day, self.run
        if run.over:
            return False
        saved = day.run_log.saved(run.date)
        self._read_saves()
        # With no save and no result, there is nothing to follow: the run on show goes on.
        if overtaken := saved.code != encode(run) if saved else day.finished:
            self.app.show(day.screen())
        return overtaken

    def do_odds(self, _value: str) -> None:
        self.day.run_log.remember(self.day.run_log.player._replace(odds=not self.odds))
        self._read_saves()

    def do_help(self, _value: str) -> None:
        self.app.dialog = help_sheet

    def _read_saves(self) -> None:
        day = self.day
        day.read_saves()
        self.odds = day.run_log.player.odds
        ranking = day.calendar.route(day.date, "ranking")
        self.context = RunContext(day.date, day.rival, day.finished, ranking)

    def _play(self, action: str) -> None:
        run, animator = self.run, self.app.animator
        events = run.play(action)
        if run.over:
            self.day.save(encode(run), over=True)
            self.day.run_log.finish(run.date, encode(run), DailyScore.of(run))
        else:
            # The save waits for the paint, by when the date may have changed.
            self.day.calendar.note_playing(run.date)
            code, today = encode(run), self.day.calendar.today
            self.app.after_paint(lambda: self.day.save(code, today=today))
        self.app.host.announce(join_sentences(words.narrate(events, run.state), *self._odds()))
        told = beats(self.scene, events, run.state, animator.gesture)
        animator.play(told, self._reach, self._finish if run.over else None)

    def _reach(self, scene: DailyScene) -> None:
        self.scene = scene

    def _odds(self) -> list[str]:
        chances = action_chances(self.run.state) if self.odds else {}
        if "bank" not in chances:
            return []
        percents = {action: words.percent(chance) for action, chance in chances.items()}
        return [_("To clear: {throw} if you throw, {bank} if you bank.", **percents)]

    def _finish(self) -> None:
        self.app.show(self.day.feature.result_screen(self.day))
        self.app.animator.perform(finale(self.run.won))
        self.app.storage_warnings.ask()
