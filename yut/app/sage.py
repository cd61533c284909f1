"""Fetching Sage's weights when they are first needed."""

from collections.abc import Callable

from yut.ai.sage import install_weights, weights_needed
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.race.rules import Rules


def with_sage(
    app: App, rules: Rules, then: Callable[[], None], otherwise: Callable[[], None] = lambda: None
) -> None:
    """Call `then` once Sage can judge these rules. If it cannot, say so and call `otherwise`."""
    needed = weights_needed(rules)
    unavailable = _("Sage and the coach are unavailable: their file could not be loaded.")
    if not needed:
        app.withdraw(unavailable)
        then()
        return

    def arrived(data: bytes | None) -> None:
        try:
            install_weights(needed[0], data or b"")
        except YutError:
            app.notify(unavailable)
            app.updates.look(quiet=True)
            otherwise()
        else:
            with_sage(app, rules, then, otherwise)

    app.host.fetch(needed[0], app.bind(arrived))
