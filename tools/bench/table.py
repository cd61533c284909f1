"""The table in Chromium: a tap's answer, frames while things move, and memory over 50 games."""

from statistics import median, quantiles

from playwright.sync_api import CDPSession, Page

from tools.bench.browsing import open_site

TAPS = 120
PHONE = {"width": 390, "height": 844}

# From the click's own time stamp to the first task after the next frame.
_WATCH_TAPS = """() => {
  window.answers = [];
  addEventListener("click", event => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => answers.push(performance.now() - event.timeStamp);
    channel.port2.postMessage(0);
  }), true);
}"""
_FRAMES = """ms => new Promise(done => {
  const times = [], frame = now => {
    times.push(now);
    if (now - times[0] < ms) requestAnimationFrame(frame);
    else done(times.slice(1).map((time, i) => time - times[i]));
  };
  requestAnimationFrame(frame);
})"""
_FIND_MEMORY = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    window.pythonMemory ??= imports?.env?.memory ?? instance.exports?.memory;
    return instance;
  };
  localStorage.clear();
  localStorage["yutnori:settings:main"] = '{"v":1,"data":{"speed":"fast"}}';
}"""
_PLAY_GAMES = """async games => {
  for (let done = 0; done < games; ) {
    const controls = document.querySelectorAll("[data-action], [data-do=replace]:enabled");
    const control = controls[Math.floor(Math.random() * controls.length)];
    done += control?.dataset.do === "replace";
    control?.click();
    await new Promise(next => setTimeout(next));
  }
}"""


def _tap(page: Page, selector: str) -> None:
    box = page.locator(selector).first.bounding_box()
    assert box
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def _answers(page: Page, selector: str, taps: int) -> str:
    page.evaluate("answers.length = 0")
    for _ in range(taps):
        # As a quick player taps: while the last show is still running.
        page.wait_for_timeout(320)
        _tap(page, selector)
    page.wait_for_timeout(500)
    times: list[float] = page.evaluate("answers")
    return f"median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms"


def _frame_rate(gaps: list[float]) -> str:
    late = sum(gap > 25 for gap in gaps)
    return f"{1000 * len(gaps) / sum(gaps):.1f} a second, {late} of {len(gaps)} late"


def _memory(page: Page, session: CDPSession) -> tuple[float, float, int]:
    """Megabytes of Python's memory and of JavaScript's heap, and DOM nodes."""
    page.request_gc()
    python = page.evaluate("pythonMemory.buffer.byteLength")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    return python / 1e6, heap / 1e6, session.send("Memory.getDOMCounters")["nodes"]


def main() -> None:
    with open_site("#/play?seed=bench&seats=you,you,you,you", viewport=PHONE) as page:
        session = page.context.new_cdp_session(page)
        page.evaluate(_WATCH_TAPS)
        for slowed, target in ((1, 50), (4, 200)):
            session.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            print(f"Tap to painted answer, CPU slowed {slowed}× (target {target} ms)")
            print(f"  a tap on nothing   {_answers(page, 'h1', 20)}", flush=True)
            print(f"  throws and moves   {_answers(page, '#main:enabled', TAPS)}", flush=True)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})

        print("Frames")
        page.wait_for_timeout(6000)
        print(f"  at rest            {_frame_rate(page.evaluate(_FRAMES, 3000))}")
        gaps: list[float] = []
        for _ in range(30):
            _tap(page, "#main:enabled")
            gaps += page.evaluate(_FRAMES, 700)
        print(f"  during shows       {_frame_rate(gaps)}", flush=True)

        print("Memory, over two-horse games with animation (target: within 10%)")
        page.add_init_script(_FIND_MEMORY)
        page.evaluate("history.replaceState(null, '', '#/play?seats=you,you&horses=2')")
        page.reload()
        page.wait_for_selector("[data-action]")
        totals = []
        for games, played in ((5, 5), (45, 50)):
            page.evaluate(_PLAY_GAMES, games)
            page.wait_for_timeout(3000)
            python, heap, nodes = _memory(page, session)
            totals.append(python + heap)
            sizes = f"Python {python:.1f} MB, JavaScript {heap:.1f} MB, {nodes} DOM nodes"
            print(f"  after {played:2} games     {sizes}", flush=True)
        print(f"  growth             {totals[1] / totals[0] - 1:+.1%}")
