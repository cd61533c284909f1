"""Routes: whatever follows the `#`, which no server sees. Chats add to them on the way."""

import re
from urllib.parse import quote, unquote, unquote_plus, urlencode

from yut.core.errors import BadRecord
from yut.core.i18n import N_

LONGEST_LINK = 64 * 1024

# Written after a value that really ends in punctuation.
_END = "end"
# Whoever adds a key may not have looked for the `?`.
_BETWEEN_KEYS = re.compile(r"&(?:amp;)?|\?(?=[\w-]+=)|(?<!=)\?$")
_TRACKING = re.compile(
    r"(utm|mc|pk|mtm|hsa|n)_\w+|_\w+|\w*clid|igsh(id)?|[gw]braid|srsltid|mibextid|napm|si"
    r"|ref(errer|_src)?|openexternalbrowser|kakao_\w+"
)
# Any text may be given for these, so a mark that was escaped on purpose belongs to the value.
_FREE_TEXT = ("seed", "by", "name")
# Letters that stand alone, for laughter or tears: ㅋㅋ, ㅠㅠ.
_JAMO = "\u3131-\u318e\uffa0-\uffdc"
# Korean, Japanese and Chinese join their next word straight on: “…run=1ac입니다”, “(…)에서”.
_WORDS = "\u1100-\u11ff\u3040-\u30ff\u4e00-\u9fff가-힣"
_GLUED = re.compile(rf"(?:(?<=[0-9A-Za-z_-])[^\w\s,:/=]*[{_WORDS}]|[{_JAMO}^])[^A-Za-z]*$")
# A seed may be any word, so it loses only the laughter after a letter or digit.
_GLUED_TO_SEED = re.compile(rf"(?<=[0-9A-Za-z])\W*[{_JAMO}][\W_{_JAMO}]*$")
# Only so much of the end is searched, which keeps a long link quick.
_LONGEST_GLUED = 200
# What a browser escapes by itself after a `#`, besides all that is not ASCII.
_ESCAPED_BY_BROWSERS = ' "<>`'


def read_route(route: str) -> tuple[str, dict[str, str]]:
    """`#/play?rules=yoot` is the path "play" and its query."""
    if len(route) > LONGEST_LINK:
        raise BadRecord("long-link", N_("The link is over 64 KB, far longer than any of ours."))
    path, *parts = _BETWEEN_KEYS.split(route.removeprefix("#").replace("&lt;", "%3C"))
    path, _, bare = path.partition("?")
    pairs = [_pair(part) for part in (bare, *parts)]
    pairs = [(name, value) for name, value in pairs if name and not _TRACKING.fullmatch(name)]
    query = {name: unquote_plus(value) for name, value in pairs}
    if pairs:
        query[pairs[-1][0]] = _last_value(*pairs[-1])
    query.pop(_END, None)
    return _unstuck(_unglued(unquote(path))).strip("/ ").lower(), query


def _pair(part: str) -> tuple[str, str]:
    name, _, value = part.partition("=")
    return _unstuck(unquote_plus(name)).strip().lower(), value


def _last_value(name: str, raw: str) -> str:
    if name not in _FREE_TEXT:
        return _unstuck(_unglued(unquote_plus(raw)))
    escapes = re.finditer("%[2-7][0-9A-Fa-f]", raw)
    meant = [m.end() for m in escapes if unquote(m[0]) not in _ESCAPED_BY_BROWSERS]
    kept = meant[-1] if meant else 0
    rest = unquote_plus(raw[kept:])
    rest = _unglued(rest, _GLUED_TO_SEED) if name == "seed" else rest
    return unquote_plus(raw[:kept]) + _unstuck(rest)


def _unglued(text: str, glued: re.Pattern[str] = _GLUED) -> str:
    found = glued.search(text, max(len(text) - _LONGEST_GLUED, 0))
    return text[: found.start()] if found else text


def _unstuck(text: str) -> str:
    """Without the punctuation, quotes, brackets or emoji of the sentence that it stood in."""
    end = len(text)
    while end and not (text[end - 1].isalnum() or text[end - 1] in "_-"):
        end -= 1
    return text[:end]


def write_route(path: str, **query: object) -> str:
    """It ends in a letter or digit, since chats leave other marks out of a link."""
    given = {name: value for name, value in query.items() if value is not None}
    if not given:
        return f"#/{path}"
    last = str([*given.values()][-1])
    if not last[-1:].isalnum() or _unglued(last) != last:
        given[_END] = 1
    return f"#/{path}?{urlencode(given, safe=',', quote_via=quote)}"
