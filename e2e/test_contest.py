"""A village's contest in a real browser, from the pasted list to the certificates."""

import csv

from playwright.sync_api import expect

from e2e.steady import seeded
from e2e.test_party import pages_in, press, tap

TEAMS = "\n".join(f"{n}통: 김하늘{n}, 이바다{n}, 박산{n}, 최들{n}" for n in range(1, 33))
LAPTOP, PROJECTOR = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}
# Taps winners, and gives false if a team is ever on two mats at once.
WIN = """async games => {
  for (let n = 0; n < games; n++) {
    const teams = [...document.querySelectorAll("[data-do=win]")];
    if (!teams.length) break;
    if (new Set(teams.map(team => team.textContent)).size < teams.length) return false;
    teams[(3 * n) % teams.length].click();
    await new Promise(go => setTimeout(go));
  }
  return true;
}"""
# The smallest type that is meant to be read, in pixels, and how much of it is out of sight.
LEGIBILITY = """() => {
  const shown = [...document.querySelectorAll(".hall > section *")].filter(each =>
    [...each.childNodes].some(node => node.nodeType === 3) && !each.matches(".visually-hidden"));
  const cut = shown.filter(each => each.getBoundingClientRect().bottom > innerHeight);
  return [Math.min(...shown.map(each => parseFloat(getComputedStyle(each).fontSize))), cut.length];
}"""
SPILLS = "sheets => sheets.filter(sheet => sheet.scrollHeight > sheet.clientHeight + 2).length"


def on_mats(page):
    return page.locator("[data-do=win]").all_inner_texts()


def check_hall(hall, teams):
    expect(hall.locator("[data-mat] .hall-name")).to_have_text(teams)
    smallest, cut = hall.evaluate(LEGIBILITY)
    assert smallest >= PROJECTOR["height"] / 32 and not cut


def check_paper(page, pages):
    page.wait_for_selector(".leaf")
    page.emulate_media(media="print")
    assert page.eval_on_selector_all(".leaf > div", SPILLS) == 0
    assert pages_in(page.pdf(format="A4")) == pages
    page.emulate_media(media="screen")


def test_32_pasted_teams_on_six_mats_to_the_certificates(new_context, visit, wait_ready, axe):
    context = new_context(locale="ko-KR", reduced_motion="reduce", viewport=LAPTOP)
    page = visit("#/party", seeded(context.new_page()))
    page.fill("#names", TEAMS)
    press(page, "make-teams")
    page.fill("#title", "행복동 척사대회")
    press(page, "format", "groups")
    for mats in (5, 6):
        tap(page, f'#more-mats[data-value="{mats}"]')
    assert "64경기" in page.inner_text("#estimate") and axe(page) == []
    press(page, "start")
    assert len(on_mats(page)) == 12 and axe(page) == []
    assert page.evaluate("document.documentElement.scrollHeight") <= LAPTOP["height"]

    with context.expect_page() as opened:
        press(page, "hall")
    hall = wait_ready(opened.value)
    hall.set_viewport_size(PROJECTOR)
    # The second half of a double tap would land on the match that the first has called.
    page.locator("[data-do=win]:enabled").first.dblclick()
    assert "64경기 중 1경기" in page.inner_text("#progress")
    assert page.evaluate(WIN, 19)
    check_hall(hall, before := on_mats(page))
    page.reload()
    assert on_mats(wait_ready(page)) == before

    assert page.evaluate(WIN, 30)
    check_hall(hall, on_mats(page))
    assert axe(hall) == []
    hall.close()
    tap(page, 'a[href$="at=standings"]')
    tables = page.inner_text(".groups")
    assert axe(page) == []
    # One of the first games of the day was entered the wrong way round.
    page.locator(".group [data-do=team]").first.click()
    page.locator("dialog .match-line").first.click()
    loser = page.locator(".line-up span b").last.inner_text()
    press(page, "by-hand")
    page.get_by_role("dialog").get_by_role("button", name=loser, exact=True).click()
    if page.locator("[data-do=correct]").count():
        press(page, "correct")
    assert page.inner_text(".groups") != tables
    page.evaluate("location.hash = '#/party?at=print'")
    check_paper(page, 2 + 2 + 1)

    page.evaluate("location.hash = '#/party'")
    page.wait_for_selector(".contest-mats")
    assert page.evaluate(WIN, 64)
    podium = page.locator(".final-places li > :last-child").all_inner_texts()[:3]
    tap(page, 'a[href$="at=share"]')
    press(page, "export", "standings")
    with page.expect_download() as download:
        press(page, "save-file")
    saved = download.value.path().read_bytes()
    _head, *lines = csv.reader(saved.decode("utf-8-sig").splitlines())
    assert saved[:3] == b"\xef\xbb\xbf" and download.value.suggested_filename.endswith(".csv")
    assert len(lines) == 32 and [line[1] for line in lines[:3]] == podium
    press(page, "close")
    tap(page, 'a[href$="at=print"]')
    check_paper(page, 3)
    assert page.locator(".honoured b").all_inner_texts() == podium and axe(page) == []
