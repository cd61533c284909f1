"""Offering the result picture."""

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.i18n import _
from yut.play import replay
from yut.play.game import Game
from yut.play.seats import Seat
from yut.shared.souvenir.model import game_awards
from yut.shared.souvenir.screens.luck import Luck, measure_luck
from yut.shared.souvenir.views.picture import picture_of
from yut.shared.souvenir.views.souvenir import Souvenir, caption, of_game


def offer_souvenir(app: App, souvenir: Souvenir, code: str) -> None:
    """`code` is the replay that goes with it, if there is one."""
    address = app.host.address()
    text = f"{caption(souvenir)}\n{address}{write_route('replay', g=code) if code else ''}"
    app.sharing.offer_picture(f"yut-{souvenir.day}.png", picture_of(souvenir), text)


def share_game(app: App, game: Game, seats: tuple[Seat, ...], winner: int | None = None) -> None:
    """Offer the picture of a game that has been won, or given up to `winner`."""
    waiting = _("Making the picture…")
    end = game.state

    def offer(luck: Luck) -> None:
        # Meanwhile the player may have moved on, asked twice, or taken the win back.
        wanted = waiting in app.notices and game.state is end
        app.withdraw(waiting)
        if wanted:
            awards, today = game_awards(game, seats, luck), app.host.now().date()
            souvenir = of_game(game, seats, awards, today, winner)
            offer_souvenir(app, souvenir, replay.encode(game, seats))

    app.notify(waiting)
    measure_luck(app, game, offer)
