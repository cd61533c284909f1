"""The memory image: made wherever it can be, and used only when it is sound."""

import pytest
from by_contract import DAILY, play_both_games, wait_for_attribute

from e2e.playing import check_daily, play_to_the_end
from e2e.table import hurried, saved_record
from tools.static_host import PREFIX, StaticHost

pytestmark = pytest.mark.first_visit

IN_KAKAOTALK = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 KAKAOTALK 10.8.0"
)
AN_IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
# Notes each use of Pyodide's two wasm-GC helpers. It runs in the page and in the worker.
WATCH_WASM_GC = """{
  const { Instance, instantiate } = WebAssembly;
  WebAssembly.Instance = function (module, imports) {
    const instance = new Instance(module, imports);
    if (instance.exports.trampoline_call) console.info("wasm-GC trampoline");
    return instance;
  };
  WebAssembly.instantiate = (module, imports) => {
    if (/native code/.test(imports?.env?.JsvError_Check)) console.info("wasm-GC error mark");
    return instantiate(module, imports);
  };
}"""
ZERO_4_KB = """async (name) => {
  const cache = await caches.open(name), [key] = await cache.keys();
  const image = await cache.match(key), bytes = new Uint8Array(await image.arrayBuffer());
  const start = bytes.length >> 1;
  if (!bytes.subarray(start, start + 4096).some(Boolean)) throw new Error("Zeros already");
  await cache.put(key, new Response(bytes.fill(0, start, start + 4096), image));
}"""


def watch_wasm_gc(context, host):
    [maker] = host.folder.glob("assets/image-maker-*.js")
    host.extras[f"assets/{maker.name}"] = WATCH_WASM_GC.encode() + maker.read_bytes()
    context.add_init_script(WATCH_WASM_GC)
    used = []
    context.on("console", lambda said: used.append(said.text) if "wasm-GC" in said.text else None)
    return used


def image_after_reload(page, wait_ready):
    page.reload()
    return wait_for_attribute(wait_ready(page), "data-image")


def test_an_image_is_not_used_when_damaged_or_after_a_start_that_hung(page, built_site, wait_ready):
    with StaticHost(built_site) as host:
        used = watch_wasm_gc(page.context, host)
        page.goto(host.url + DAILY)
        assert wait_for_attribute(page, "data-image") == "saved"
        # On a desktop the page and the worker each use both helpers.
        assert sorted(used) == ["wasm-GC error mark"] * 2 + ["wasm-GC trampoline"] * 2

        page.evaluate(ZERO_4_KB, f"yutnori:image:{PREFIX}")
        assert image_after_reload(page, wait_ready) == "saved"
        assert image_after_reload(page, wait_ready) == "used"

        hung = page.context.new_page()
        hung.add_init_script("WebAssembly.instantiate = () => new Promise(() => {})")
        hung.goto(host.url + DAILY)
        assert wait_for_attribute(hung, "data-image") == "used"
        hung.close()
        assert image_after_reload(page, wait_ready) == "saved"


def test_an_image_that_cannot_be_stored_is_not_claimed(page, built_site):
    with StaticHost(built_site) as host:
        [maker] = built_site.glob("assets/image-maker-*.js")
        lose = b"Cache.prototype.put = async () => {};"
        host.extras[f"assets/{maker.name}"] = lose + maker.read_bytes()
        page.goto(host.url)
        assert wait_for_attribute(page, "data-image") == "failed"


def test_on_an_ipad_neither_the_page_nor_the_worker_uses_wasm_gc(
    new_context, built_site, wait_ready
):
    context = new_context(user_agent=AN_IPAD)
    # Only a page can tell it from a Mac.
    context.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    with StaticHost(built_site) as host:
        used = watch_wasm_gc(context, host)
        page = context.new_page()
        page.goto(host.url)
        assert wait_for_attribute(page, "data-image") == "saved"
        assert image_after_reload(page, wait_ready) == "used"
        play_both_games(page)
    assert used == []


def test_in_kakaotalk_on_an_iphone_a_return_is_quick_and_outlasts_the_network(
    new_context, built_site, wait_ready
):
    context = new_context(user_agent=IN_KAKAOTALK, viewport={"width": 390, "height": 664})
    context.add_init_script(NO_SERVICE_WORKER)
    page = hurried(context.new_page(), auto_move=False)
    with StaticHost(built_site) as host:
        page.goto(host.url)
        assert wait_for_attribute(page, "data-image") == "saved"
        # The page itself still comes from the host, so this is not offline play.
        assert page.locator(".offline-note").is_hidden()
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        host.transfers.clear()
        assert image_after_reload(page, wait_ready) == "used"
        assert not [t.address for t in host.transfers if t.address.endswith((".wasm", ".bin"))]
        page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")

    page.evaluate("link => { location.hash = link }", DAILY)
    check_daily(page)
    page.evaluate("location.hash = '#/play?seed=e2e&seats=you,sage&horses=2'")
    page.wait_for_selector("[data-position]", state="attached")
    play_to_the_end(page)
    assert "\nend" in saved_record(page, "family")
    assert page.get_by_text("unavailable").count() == 0
    assert page.evaluate("yutCode.load('everything').then(() => true)")
