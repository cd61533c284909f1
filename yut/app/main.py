"""Every route and every shelf: the whole app, short of a browser."""

from yut.app import daily
from yut.app.home import Home
from yut.app.host import Host
from yut.app.screen import Route
from yut.app.shell import App
from yut.app.table import routes as table

ROUTES: dict[str, Route] = {
    "": Home,
    **daily.ROUTES,
    **table.ROUTES,
}


def make_app(host: Host) -> App:
    return App(host, ROUTES)
