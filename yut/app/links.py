"""Routes: whatever follows the `#`, which no server sees."""

from urllib.parse import parse_qsl, quote, urlencode

from yut.core.errors import BadRecord
from yut.core.i18n import N_

LONGEST_LINK = 64 * 1024


def read_route(route: str) -> tuple[str, dict[str, str]]:
    """`#/play?rules=yoot` is the path "play" and its query."""
    if len(route) > LONGEST_LINK:
        raise BadRecord("long-link", N_("The link is over 64 KB, far longer than any of ours."))
    path, _, query = route.removeprefix("#").partition("?")
    pairs = parse_qsl(query, keep_blank_values=True)
    return path.strip("/ ").lower(), {name.strip().lower(): value for name, value in pairs}


def write_route(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value is not None}
    return f"#/{path}?{urlencode(given, safe=',', quote_via=quote)}" if given else f"#/{path}"
