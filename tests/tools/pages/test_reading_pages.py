"""The reading pages as the build writes them, in every language."""

import json
import re
import shutil
from html import unescape

import pytest

from tests.fake_host import open_app
from tools import messages, pages
from tools.bench import daily_year
from tools.pages import contents, figures, markup, rule_tables, translations, words
from tools.pages.contents import PAGES, SOURCE, languages, title_and_lede
from tools.pages.words import Words
from yut.core import i18n
from yut.daily.best import best
from yut.features.home.views import game_name
from yut.race.augments import AUGMENTS
from yut.race.rules import FAMILY
from yut.ui.house_rules import option_line

GAMES = ("daily", "tables", "augments", "yoot", "nyout")


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    messages.compile_catalogues(folder)
    return folder


def written(out, catalogues):
    pages.write(out, "style.css", lambda root, code: "", catalogues)
    paths = out.glob("read/*/*.html")
    return {(path.parent.name, path.stem): path.read_text(encoding="utf-8") for path in paths}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def site(folder, catalogues):
    return written(folder, catalogues)


@pytest.fixture(params=i18n.MAIN_LANGUAGES)
def language(request, catalogues):
    i18n.use_language(request.param, catalogues)
    yield request.param
    i18n.use_language("en")


def text(html):
    return unescape(re.sub("<[^>]*>", " ", html.partition("<body")[2]))


def test_every_language_has_pages_and_korean_keeps_up_with_the_english(site, folder):
    assert set(i18n.languages()) == set(languages())
    assert [gap for gap in translations.gaps(folder) if "/ko/" in gap] == []


def test_no_percentage_or_decimal_is_typed_in():
    for path in SOURCE.glob("*/*.md"):
        prose = re.sub(r"\{[{%].*?[%}]\}", "", path.read_text(encoding="utf-8"), flags=re.S)
        # The 1970 box's measurements are history, not results.
        assert re.findall(r"\d ?%|\d\.\d(?! ?cm)", prose) == [], path


def test_no_markdown_or_template_shows_through(site):
    for page, html in site.items():
        assert re.findall(r"\*|##|\]\(|[{}]|\| *-|\| *\n", text(html)) == [], page
        ids = re.findall(r' id="([^"]*)"', html)
        assert len(ids) == len(set(ids)), page


def test_links_lead_to_pages_back_to_the_game_and_into_each_language(site):
    for (code, name), html in site.items():
        links = set(re.findall(r'<a [^>]*href="([^"]*)"', html))
        routes = {f"../../#/{route}" for route in PAGES[name].routes}
        switches = {f"../{other}/{name}.html" for other in languages() if other != code}
        assert {"../../"} | routes | switches == links - {f"{page}.html" for page in PAGES}
        if name == "index" and code in i18n.MAIN_LANGUAGES:
            assert {f"{page}.html" for page in PAGES} - links == {"index.html"}


def test_each_game_has_a_page_that_starts_it(site, language):
    for game in (*GAMES, "family"):
        route = game if game in ("daily", "tables") else f"new?rules={game}"
        assert f'href="../../#/{route}"' in site[language, game]
    assert [title_and_lede(language, game)[0] for game in GAMES] == [
        game_name(game) for game in GAMES
    ]


@pytest.mark.parametrize("page", ["augments", "sources"])
def test_every_augment_is_listed_in_the_games_own_words(site, language, page):
    shown = text(site[language, page])
    for augment in AUGMENTS.values():
        assert i18n._(augment.name) in shown
        assert i18n._(augment.effect) in shown


def test_a_diagram_says_what_it_shows(site):
    assert (
        "Red: 1 at station 21, 3 at the start. Blue: 2 at station 23, 2 at the start. "
        "Solid arrow: Gae, from station 21 to station 23."
    ) in site["en", "family"]
    assert "Dotted arrow: Ko, from station 18 to station 0." in site["en", "yoot"]
    assert "21번 밭에서 23번 밭으로." in site["ko", "family"]


def test_dailys_figures_reach_the_page(site):
    shown = text(site["en", "daily-tips"])
    for figure in ("in 14 ", "2.25", "2.53", "2.72", "35.4", "60.8%", "66.15%", "349 of the 365"):
        assert figure in shown
    assert [figures.first_bank(stage, 5 * (stage - 1)) for stage in (1, 2, 8)] == [8, 5, 1]
    assert figures.all_or_nothing(1, 0) == pytest.approx(1 - (1 - 0.773) ** 3, abs=0.001)


def test_the_days_saved_as_hopeless_still_are():
    days = json.loads(daily_year.RESULTS.read_text(encoding="utf-8"))["hopeless"]
    assert [best(day).winning for day in days] == [None] * 16


def test_the_throw_to_check_is_the_one_that_the_game_draws(site):
    shown = " ".join(text(site["en", "sources"]).split())
    assert "printf 'yut:2026-01-01:throw:32' | sha256sum The answer begins 5f8792ab" in shown
    assert "this throw is a Back-do" in shown


def test_the_comparison_follows_the_engine():
    rows = {name: cells for name, *cells in rule_tables.comparison(Words("en"))}
    assert rows["After a catch"] == ["Throw again"] * 3 + ["No extra throw"]
    assert rows["Back-do from the first station"][:3] == [
        "To the start corner",
        "Back to waiting",
        "Does not arise",
    ]
    assert rows["Players (horses a side)"][2].endswith(
        "3 players (3)<br>2 pairs (4)<br>3 pairs (4)"
    )
    assert rule_tables.house_rules(Words("en"))[1][:3] == ("Horses a side", "4", ["2", "3", "5"])


def test_every_house_rule_and_square_is_explained(site, language):
    shown = text(site[language, "house-rules"])
    for option in FAMILY.options:
        assert option_line(option) in shown
    assert "Pond at station 9." in site["en", "house-rules"]


def test_a_table_names_its_rows_and_columns():
    html = markup.render("| Rule | [Yoot](yoot.html) |\n|---|---|\n| Start | Highest throw |")
    assert "<table>" in html
    assert '<th scope="row">Start</th>\n<td data-column="Yoot">Highest throw</td>' in html
    assert '<table class="wordy">' in markup.render("| a | b |\n|-|-|\n| c | " + "word " * 9)


@pytest.fixture
def source(tmp_path, monkeypatch):
    folder = tmp_path / "pages"
    for code in i18n.MAIN_LANGUAGES:
        shutil.copytree(SOURCE / code, folder / code)
    shutil.copy(SOURCE / "frame.html", folder)
    for module in (pages, contents, words):
        monkeypatch.setattr(module, "SOURCE", folder)
    return folder


def test_another_language_falls_back_to_english_and_its_gaps_are_told(source, tmp_path, catalogues):
    shutil.copytree(source / "en", source / "eo")
    (source / "eo/yoot.md").unlink()
    (source / "eo/daily.md").write_text("# Daily\n\nLudo.\n\n{{ daily.GONE }}", encoding="utf-8")
    (source / "eo/nyout.md").write_text("# Nyout\n\nLudo.\n\nTro mallonga.", encoding="utf-8")
    phrases = (source / "en/words.toml").read_text(encoding="utf-8")
    (source / "eo/words.toml").write_text(phrases.replace("contents =", "old ="), encoding="utf-8")
    site = written(tmp_path / "site", catalogues)
    assert {name for code, name in site if code == "eo"} == set(PAGES)
    assert '<html lang="eo">' in site["eo", "tips"]
    assert 'href="../eo/tips.html"' in site["ko", "tips"]
    assert '<main data-page="yoot" lang="en">' in site["eo", "yoot"]
    assert "Clearing a stage" in site["eo", "daily"]
    assert list(translations.gaps(tmp_path / "site")) == [
        "site/pages/eo/ is behind the English in: daily.md, yoot.md, nyout.md, words.toml:contents."
    ]


def test_a_page_with_no_title_is_named_in_the_error(source):
    (source / "en/yoot.md").write_text("Yoot\n\nA game.\n\nIts rules.", encoding="utf-8")
    with pytest.raises(ValueError, match=r"yoot\.md must begin with “# Title”"):
        title_and_lede("en", "yoot")


@pytest.mark.parametrize("route", sorted({r for page in PAGES.values() for r in page.routes}))
def test_each_way_in_opens_a_screen(route):
    assert "There is no page" in open_app(f"#/x-{route}")[1].text()
    assert "There is no page" not in open_app(f"#/{route}")[1].text()
