"""One game by link on this device: keeping it, sending it, and what to do about its seats."""

from collections.abc import Callable
from dataclasses import replace

from yut.app.host import Shared
from yut.app.links import read_route, write_route
from yut.app.shell import App
from yut.core.i18n import _
from yut.core.names import clean_name
from yut.features.by_link.filing import file_game, refile
from yut.features.by_link.model import codes
from yut.features.by_link.model.local_game import LocalGame, SeatTaken
from yut.features.by_link.model.protocol import Fork, LinkGame
from yut.features.by_link.model.storage import LOCAL_GAMES, merge_local_games
from yut.features.by_link.screens.setup import invite_again
from yut.features.by_link.views import sheets, words
from yut.ui.sharing import text_sheet


class LinkSession:
    """A part of the lobby and of the table. `reopen` puts a saved copy on the screen afresh."""

    def __init__(
        self, app: App, local: LocalGame, reopen: Callable[[App, LocalGame], None]
    ) -> None:
        self.app, self.local, self._reopen = app, local, reopen
        self._stored = app.store.get(LOCAL_GAMES, local.game.id)
        # A link that does not go on from here, and where it parts.
        self.offered: tuple[LinkGame, Fork] | None = None
        self._coded: tuple[LinkGame, str] | None = None
        # The link that opened this page, and the route that leads on to the seat's browser.
        self.arrived: LinkGame | None = None
        self._passed_on = ""
        # Each person's name, as it stands in its field.
        self._typed: dict[int, str] = {}

    # The save.

    def keep(self, local: LocalGame | None = None) -> None:
        self.local, store, key = local or self.local, self.app.store, self.local.game.id
        stored = store.get(LOCAL_GAMES, key)
        if stored is None or stored is self._stored:
            store.put(LOCAL_GAMES, key, self.local)
            self._stored = self.local
        else:
            store.put(LOCAL_GAMES, key, merge_local_games(stored, self.local))
        refile(self.app, stored, store.get(LOCAL_GAMES, key) or self.local)

    def overtaken(self) -> bool:
        """Whether another tab has played on. Short of that, what it has noted is taken up."""
        stored = self.app.store.get(LOCAL_GAMES, self.local.game.id)
        if stored is None or stored is self._stored:
            return False
        if stored.in_step_with(self.local):
            self.local = self._stored = stored
        return stored is not self._stored

    def do_reopen(self, _value: str = "") -> None:
        self._reopen(self.app, self.app.store.open(LOCAL_GAMES, self.local.game.id) or self.local)

    def _change(self, change: Callable[[LocalGame], LocalGame]) -> None:
        if not self.overtaken():
            self.keep(change(self.local))
        self.do_reopen()

    # Sending.

    @property
    def route(self) -> str:
        game = self.local.game
        if not self._coded or self._coded[0] is not game:
            self._coded = game, codes.encode(game)
        # The name is for the screen that shows while the page starts.
        return write_route("apart", by=self.local.name or None, g=self._coded[1])

    @property
    def link(self) -> str:
        return self.app.host.address() + self.route

    def do_send(self, _value: str = "") -> None:
        self._hand_over(self.app.host.share)

    def do_copy_link(self, _value: str) -> None:
        self._hand_over(self.app.host.copy)

    def _hand_over(self, way: Callable[[str, Callable[[Shared], None]], None]) -> None:
        """A link that has only been copied is still to be sent, and the player is told how."""
        message = words.message(self.local, self.link)

        def left(outcome: Shared) -> None:
            if outcome == "shared":
                self.do_sent()
            elif outcome == "copied":
                self.app.dialog = sheets.paste_sheet
            elif outcome == "failed":
                self.app.dialog = lambda: text_sheet(message)

        self.app.dialog = None
        way(message, self.app.bind(left))

    def do_sent(self, _value: str = "") -> None:
        self.app.dialog = None
        if self.local.unsent:
            self.keep(self.local.sent())
            if "g" in read_route(self.app.host.route)[1]:
                # A reload would open the link before, which lacks what has just been sent.
                self.app.host.set_route(self.route, True)
            self.app.host.announce(words.standing(self.local))
            self.app.storage_warnings.ask(advise=False)
            if self.local.step == "play":
                # The next seat is on this device too.
                self.do_reopen()

    def do_qr(self, _value: str) -> None:
        self.app.sharing.offer_qr(self.link, sheets.qr_sheet)

    def do_remarks(self, _value: str) -> None:
        self.app.dialog = lambda: sheets.remarks_sheet(self.local.game.remark)

    def do_remark(self, remark: str) -> None:
        self.app.dialog = None
        self.keep(replace(self.local, game=replace(self.local.game, remark=remark)))

    # Seats.

    def do_my_seat(self, _value: str) -> None:
        self._show_ways(to_play=True)

    def do_other_seat(self, _value: str) -> None:
        self._show_ways(to_play=False)

    def _show_ways(self, to_play: bool) -> None:
        self.keep(self.local.stand_up())
        game = self.local.game
        to_play = to_play and game.awaited is not None
        # Anyone else passes on the link as it came, so that their browser sees what it lacks.
        passed_on = game if to_play else self.arrived or game
        self._passed_on = write_route("apart", g=codes.encode(passed_on))
        way_out = self._way_out(self._passed_on)
        self.app.dialog = lambda: sheets.ways_sheet(self.local.shown, way_out, to_play)

    def _way_out(self, route: str) -> str:
        return self.app.host.phone.way_out(self.app.host.address(), route)

    def _private_route(self) -> str:
        key, sent = self.local.key, "no" if self.local.unsent else None
        code = codes.encode(self.local.game)
        return write_route("apart", secret=key and key.secret, sent=sent, g=code)

    def do_carry_seat(self, way: str) -> None:
        route, sharing = self._private_route(), self.app.sharing
        if way == "qr":
            sharing.offer_qr(self.app.host.address() + route, sheets.private_qr_sheet)
        elif way == "copy":
            sharing.copy(self.app.host.address() + route, _("Copied. Send it only to yourself."))
        else:
            self.app.dialog = lambda: sheets.carry_sheet(self._way_out(route))

    def do_names(self, _value: str) -> None:
        local = self.local
        self._typed = {
            player: local.shown.seats[player].name for player in local.game.chance.people
        }
        self.app.dialog = lambda: sheets.names_sheet(local, self._typed)

    def do_rename(self, value: str) -> None:
        player, _colon, text = value.partition(":")
        self._typed[int(player)] = text
        if not self.overtaken():
            self.keep(self.local.calling(int(player), clean_name(text)))

    def do_invite_again(self, _value: str) -> None:
        invite_again(self.app, self.local)

    def do_copy_address(self, _value: str) -> None:
        self.app.sharing.copy(self.app.host.address() + self._passed_on)

    def do_take_seat(self, _value: str) -> None:
        self._change(LocalGame.take_seat)

    def do_resign(self, answer: str) -> None:
        if answer == "yes":
            self._change(LocalGame.resign)
        else:
            self.app.dialog = lambda: sheets.resign_sheet(self.local)

    def do_remove(self, answer: str) -> None:
        if answer == "yes":
            with self.app.store.in_order():
                file_game(self.app, self.local)
                self.app.store.remove(LOCAL_GAMES, self.local.game.id)
            self.app.go("#/apart", replace=True)
            self.app.notify(_("The game was removed from this device."), brief=True)
        else:
            self.app.dialog = lambda: sheets.remove_sheet(self.local.step in ("watch", "over"))

    # Two ways on.

    def explain_fork(self) -> None:
        """Nothing changes without a yes."""
        if offered := self.offered:
            self.app.dialog = lambda: sheets.fork_sheet(self.local, *offered)

    def do_other_way(self, _value: str) -> None:
        for other in sorted(self.local.aside, key=lambda game: -game.progress):
            try:
                self.local.game.join(other)
            except Fork as fork:
                self.offered = other, fork
                self.explain_fork()
                return

    def do_not_me(self, _value: str) -> None:
        if taken := self.local.seat_taken:
            self.offered = self.local.game, taken
            self.explain_fork()

    def do_follow(self, _value: str) -> None:
        if offered := self.offered:
            before = self.local
            self._decide(lambda local: local.follow(*offered))
            for line in words.void_resignations(before, offered[0], self.local):
                self.app.notify(line)

    def do_contradict(self, _value: str) -> None:
        if self.offered and isinstance(taken := self.offered[1], SeatTaken):
            link = self.offered[0]
            self._decide(lambda local: local.contradict(link, taken))

    def _decide(self, change: Callable[[LocalGame], LocalGame]) -> None:
        # The address may hold the way that is being left.
        self.app.host.set_route(write_route("apart", game=self.local.game.id), True)
        self._change(change)
