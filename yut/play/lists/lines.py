"""A list whose names are on lines or between separators, perhaps under headings."""

import re
from itertools import pairwise
from typing import NamedTuple

from yut.play.lists import words

QUOTED = r'"(?:[^"]|""){0,200}"'
_NUMBER = r"(?:\(?\d{1,3}(?:[.)]|번\s| -)(?!\d)|[①-⒛㉑-㊿❶-➓])"
# A bullet, a number or a chat's "[sender] [time]", at the start of a line.
_MARK = re.compile(
    rf"(?:(?:\[[^]]*\] \[[^]]*\]|\[[ xX]?\]|[-*+>•◦‣·ㆍ○●□☐☑✓✔✅▪▶►–—\uf0a7\uf0b7]\ufe0f?"
    rf"|{_NUMBER}|\d{{1,3}}(?=\s+[^\W\d])|\d\ufe0f?\u20e3|[a-z가나다라마바][.)](?=\s))\s*)+"
)
_SEPARATOR = r"[,;/|，、；·ㆍᆞ・･•‧∙\t]|\s(?:and|&|\+|-|그리고|및)\s"
_ENTRY = r'{quoted}|\([^()]{{0,200}}\)|(?P<separator>{separator})|[^\s"(,]|.'
_PLAIN = re.compile(_ENTRY.format(quoted=QUOTED, separator=_SEPARATOR))
_NUMBERED = re.compile(
    _ENTRY.format(quoted=QUOTED, separator=rf"{_SEPARATOR}|\s{_NUMBER}|\s\d{{1,3}}(?=\s+[^\W\d])")
)
_LABEL = re.compile(rf'({QUOTED}|[^",;\t:：]{{1,60}}?)\s*[:：](?!\d)(.*)')
_SET_OFF = re.compile(
    r"(?:[\[<【〈《]|==+|[#■◆★]+) ?([^\]>】〉》=■◆★,]{1,60})(?:[\]>】〉》=■◆★]+([^,].*)?)?"
)
_TEAM_FIRST = re.compile(r"(\S+(?: \S+)?)\s*(?:\s-\s|\t|\()\s*(.*?)\)?|(\S+)\s+(.*)")


class Line(NamedTuple):
    # What stands before a colon, or is set off as a heading.
    label: str
    entries: list[str]
    marked: bool


def quoted(name: str) -> str:
    """So that nothing more is read into it."""
    return '"' + name.replace('"', '""') + '"' if name.strip() else ""


def unmarked(line: str) -> str:
    mark = _MARK.match(line)
    return line[mark.end() :] if mark and not words.TEAM.fullmatch(line) else line


def entries_of(text: str, numbered: bool = False) -> list[str]:
    """The parts between separators. Quotes and brackets hold theirs together."""
    entries = [""]
    for piece in (_NUMBERED if numbered else _PLAIN).finditer(f" {text} "):
        if piece["separator"]:
            entries.append("")
        else:
            entries[-1] += piece[0]
    found: list[str] = []
    for entry in filter(None, (each.strip() for each in entries)):
        if found and re.fullmatch(r"[JS]r\.?", entry):
            found[-1] += f" {entry}"
        else:
            found.append(entry)
    return found


def read_line(text: str) -> Line:
    rest = unmarked(text.strip())
    marked, label = rest != text.strip(), ""
    if found := _SET_OFF.fullmatch(rest) or _LABEL.fullmatch(rest):
        label, rest = found[1].strip(), (found[2] or "").lstrip(":： ")
    elif (found := _TEAM_FIRST.fullmatch(rest)) and _leads(*filter(None, found.groups())):
        label, rest = filter(None, found.groups())
    numbered = marked or unmarked(rest) != rest
    return Line(label, entries_of(unmarked(rest), numbered), marked)


def _leads(first: str, rest: str = "") -> bool:
    """Whether a line such as `3통 김하늘 이바다` begins with its team."""
    people = [word for entry in entries_of(rest) for word in (entry, *entry.split())]
    return (
        bool(people and words.TEAM.fullmatch(first))
        and not any(map(words.TEAM.fullmatch, people))
        and not words.HEADING.fullmatch(rest)
    )


def with_headings(lines: list[Line]) -> list[Line]:
    """A lone entry becomes a label if it heads a numbered run, or names the team under it."""
    mostly_marked = 2 * sum(line.marked for line in lines) > len(lines)

    def heads(line: Line, under: Line) -> bool:
        if line.label or len(line.entries) != 1 or under.label:
            return False
        if mostly_marked and under.marked and not line.marked:
            return True
        team, next_team = (words.TEAM.fullmatch(each.entries[0]) for each in (line, under))
        return bool(team and not next_team)

    return [
        Line(line.entries[0], [], False) if heads(line, under) else line
        for line, under in pairwise(lines)
    ] + lines[-1:]


def is_several(entry: str) -> bool:
    """Whether its spaces plainly part people, as in `김하늘 이바다` and `엄마 아빠`."""
    parts = at_spaces(entry)
    full = (words.FULL_KOREAN_NAME.fullmatch(p) and not words.KIN.fullmatch(p) for p in parts)
    kin = (words.KIN.fullmatch(part.split()[-1]) for part in parts)
    teams = (words.TEAM.fullmatch(part) for part in parts)
    return len(parts) > 1 and (all(full) or all(kin) or (len(parts) > 2 and all(teams)))


def at_spaces(entry: str) -> list[str]:
    """A name for each word, but `막내 삼촌` and `Aunt May` stay whole."""
    names: list[str] = []
    before = ""
    for word in re.findall(rf"{QUOTED}|(?:\([^()]{{0,200}}\)|\S)+", entry):
        kin = words.KIN.fullmatch(word)
        leads = words.BEFORE_A_NAME.fullmatch(before) and not (kin and words.KIN.fullmatch(before))
        owns = kin and words.CALLED_NAME.fullmatch(before)
        if names and (leads or owns or words.AFTER_A_NAME.fullmatch(word)):
            names[-1] += f" {word}"
        else:
            names.append(word)
        before = word
    return names
