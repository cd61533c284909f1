"""Moving from one real build to another at the same address."""

import subprocess
import sys

import pytest
from by_contract import BOARD_GAME, STATE, copy_checkout, files_of, play_on, wait_for_attribute

from tools import ROOT
from tools.static_host import PREFIX, StaticHost

# One process makes the second build for them all.
pytestmark = [pytest.mark.long, pytest.mark.xdist_group("updates")]

# The second build's Python and stylesheet each leave a mark.
MARKS = """() => [
  window.secondBuild === true,
  getComputedStyle(document.documentElement).getPropertyValue("--second-build") === "1",
]"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return registration.waiting ? "waiting" : "failed";
}"""


@pytest.fixture(scope="module")
def second_build(tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("second")
    checkout = copy_checkout(tmp_path / "checkout")
    for shared in ("node_modules", ".cache"):
        (checkout / shared).symlink_to(ROOT / shared)
    with (checkout / "yut/browser/main.py").open("a") as source:
        source.write("\nfrom pyscript import window\nwindow.secondBuild = True\n")
    with (checkout / "yut/features/tables/routes.py").open("a") as source:
        source.write("\nROUTES['newer'] = TablesMap\n")
    (checkout / "site/css/99-second.css").write_text(":root { --second-build: 1 }")
    subprocess.run([sys.executable, "-m", "tools.build", tmp_path], cwd=checkout, check=True)
    return tmp_path / "site"


def test_an_update_arrives_whole_and_waits_its_turn(
    new_context, built_site, second_build, wait_ready, tmp_path
):
    context = new_context(service_workers="allow")
    page = context.new_page()
    with StaticHost(built_site) as host:
        page.goto(host.url + BOARD_GAME)
        wait_for_attribute(page, "data-image")
        page.evaluate(
            "caches.open('another-site').then((cache) => cache.put('/a', new Response()))"
        )
        position = play_on(page)
        host.transfers.clear()

        # The line drops part of the way through the update: the first build stays, whole.
        host.folder = second_build
        host.cuts_off = lambda address: address.startswith("assets/yut-") and ".bin" in address
        assert page.evaluate(UPDATE) == "failed"
        assert any(transfer.address.startswith("assets/boot-") for transfer in host.transfers)
        page.reload()
        assert wait_ready(page).evaluate(MARKS) == [False, False]
        assert page.evaluate(STATE) == position

        # A host caught between two builds gives the new list of files and the old page.
        (second_build / "index.html").rename(tmp_path / "new.html")
        (second_build / "index.html").write_bytes((built_site / "index.html").read_bytes())
        host.cuts_off = lambda address: False
        assert page.evaluate(UPDATE) == "failed"
        (tmp_path / "new.html").replace(second_build / "index.html")

        # It arrives, and neither that nor a second tab disturbs the game.
        page.evaluate("window.undisturbed = true")
        assert page.evaluate(UPDATE) == "waiting"
        other = context.new_page()
        other.goto(host.url)
        assert wait_ready(other).evaluate(MARKS) == [False, False]
        other.close()
        position = play_on(page)
        assert page.evaluate("window.undisturbed")
        fetched = {transfer.address for transfer in host.transfers}
        assert not [address for address in fetched if "pyodide" in address or "stdlib" in address]

    # The next start is all new, needs no server, and resumes the game.
    page.reload()
    page.wait_for_function("window.secondBuild")
    assert wait_ready(page).evaluate(MARKS) == [True, True]
    assert page.evaluate(STATE) == position
    assert wait_for_attribute(page, "data-image") == "saved"
    kept = page.evaluate("""async () => Object.fromEntries(await Promise.all(
      (await caches.keys()).map(async (name) =>
        [name, (await (await caches.open(name)).keys()).length])
    ))""")
    assert kept == {
        f"yutnori:files:{PREFIX}": len(files_of(second_build)) - 1,
        f"yutnori:image:{PREFIX}": 1,
        "another-site": 1,
    }


@pytest.mark.parametrize("service_workers", ["allow", "block"])
@pytest.mark.first_visit
def test_a_link_to_a_newer_screen_brings_the_update(
    new_context, built_site, second_build, service_workers
):
    context = new_context(service_workers=service_workers)
    page = context.new_page()
    with StaticHost(built_site) as host:
        page.goto(host.url + "#/newer")
        page.get_by_text("already the newest version").wait_for()
        wait_for_attribute(page, "data-image")
        # An update would usually wait for this tab to close.
        context.new_page().goto(host.url + "read/en/family.html")
        host.folder = second_build
        page.evaluate("location.hash = '#/newer?from=chat'")
        page.get_by_role("heading", name="Seven tables").wait_for()
        assert page.evaluate(MARKS) == [True, True]
        assert page.url.endswith("#/newer?from=chat")
