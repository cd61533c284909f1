"""The screen on which a list is typed, and its reading put right."""

import re
from html import unescape

import pytest

from tests.fake_host import open_app
from yut.features.party.model.storage import all_parties

SHEET = "번호,팀,이름,연락처\r\n1,1통,김하늘,010-1234\r\n2,1통,이바다,\r\n3,2통,김하늘,010-5678\r\n"


def marked(host, attribute):
    return [unescape(each) for each in re.findall(f' data-{attribute}="([^"]*)"', host.page)]


def typed(text, route="#/party"):
    app, host = open_app(route)
    app.press("names", text)
    return app, host


def test_a_name_is_changed_joined_and_removed_and_a_reload_keeps_it():
    app, host = typed("Ada Mary Jo Cy Di")
    for at, control, value in (
        ("0:1", "join", ""),
        ("0:0", "rename", "<Al, B>"),
        ("0:3", "rename", ""),
    ):
        app.press("list-name", at)
        app.press(f"list-{control}", value)
    # The second half of a double tap.
    app.press("list-rename", "")
    _app, again = open_app("#/party", host.storage)
    assert marked(host, "name") == marked(again, "name") == ["<Al, B>", "Mary Jo", "Cy"]


def test_a_doubtful_list_asks_and_keeps_the_answer():
    app, host = typed("Ada\tStone\nCy\tReed")
    assert "data-question" in host.page and marked(host, "name") == ["Ada Stone", "Cy Reed"]
    app.press("reading", "column-0")
    assert marked(open_app("#/party", host.storage)[1], "name") == ["Ada", "Cy"]


def test_names_alone_can_be_teams():
    app, host = typed("Owls\nFoxes\nHares", "#/party?contest")
    app.press("as-teams")
    assert (marked(host, "team"), marked(host, "name")) == (["Owls", "Foxes", "Hares"], [])
    app.press("make-teams")
    assert [team.name for team in all_parties(app.store)[0].teams] == ["Owls", "Foxes", "Hares"]


def test_too_many_teams_are_refused_as_they_are_pasted():
    _app, host = typed("\n".join(f"{n}통" for n in range(1, 66)))
    assert "That makes 65 teams" in host.text()


@pytest.mark.parametrize(
    ("encoding", "delimiter"),
    [("utf-8", ","), ("utf-8-sig", ","), ("cp949", ","), ("utf-16", "\t"), ("utf-8", ";")],
)
def test_a_file_however_a_spreadsheet_saved_it(encoding, delimiter):
    app, host = open_app("#/party")
    host.file = SHEET.replace(",", delimiter).encode(encoding)
    app.press("list-file")
    assert marked(host, "team") == ["1통", "2통"]
    assert marked(host, "name") == ["김하늘", "이바다", "김하늘"]
    assert "010-" not in str(host.storage.items)


@pytest.mark.parametrize(
    ("language", "encoding", "header", "names"),
    [
        ("ja", "cp932", "番号,チーム,氏名", ["山田太郎", "さくら"]),
        ("zh", "gbk", "序号,队伍,姓名", ["王芳", "李明"]),
        ("es", "cp1252", "Número,Equipo,Nombre", ["Ángel", "Begoña"]),
    ],
)
def test_a_file_from_the_excel_of_the_language_in_use(
    monkeypatch, language, encoding, header, names
):
    app, host = open_app("#/party")
    monkeypatch.setattr("yut.play.lists.files.language", lambda: language)
    host.file = f"{header}\r\n1,Sol,{names[0]}\r\n2,Mar,{names[1]}\r\n".encode(encoding)
    app.press("list-file")
    assert (marked(host, "team"), marked(host, "name")) == (["Sol", "Mar"], names)


def test_a_file_from_a_western_excel():
    app, host = open_app("#/party")
    host.file = "Name\r\nÁngel\r\nZoë Müller\r\n".encode("cp1252")
    app.press("list-file")
    assert marked(host, "name") == ["Ángel", "Zoë Müller"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\3\4", "as CSV first"), (b",,\n", "no names"), (b"a" * 200_001, "far bigger")],
    ids=["workbook", "empty", "big"],
)
def test_a_file_that_cannot_be_read_says_why_and_loses_nothing(data, cause):
    app, host = typed("Al, Bo")
    host.file = data
    app.press("list-file")
    assert cause in host.text() and marked(host, "name") == ["Al", "Bo"]
