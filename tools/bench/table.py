"""The table in Chromium: a tap's answer, frames while things move, and memory over 50 games."""

from statistics import median, quantiles

from playwright.sync_api import CDPSession, Page, ViewportSize

from tools.bench.browsing import new_profile, open_settled, open_site
from tools.bench.results import BESIDE, Table, report
from tools.static_host import StaticHost

TAPS = 100
PHONE: ViewportSize = {"width": 390, "height": 844}
TABLET: ViewportSize = {"width": 820, "height": 1180}

_GAME = "#/play?seed=bench&seats=you,you,you,you"
_LIVE = """() => document.querySelector(":is(#main.primary, [data-do=win]):enabled")"""
_SPEEDS = {1: "Full speed", 4: "CPU slowed 4 times"}
OTHER_TAPS = 40
# Each one's link, its window, and a control to press first.
_OTHER_SCREENS = {
    "The upright table": (_GAME, PHONE, ""),
    "Flat on a tablet": (_GAME, TABLET, "[data-do=layout]"),
    "On a call": ("#/call?seed=bench&seats=you,you&me=0", PHONE, ""),
    "The road": ("#/road?seed=bench", PHONE, ""),
}
# The middle of the main button, or else of the first control in view that plays something.
_NEXT_CONTROL = """() => {
  const live = selector => [...document.querySelectorAll(`:is(${selector}):enabled`)]
    .find(control => control.checkVisibility() && !control.matches("[data-resting]"));
  const control = live("#main.primary") ?? live("[data-action]");
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""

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
# Finds Python's memory, and forgets the last game.
AFRESH = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    window.pythonMemory ??= imports?.env?.memory ?? instance.exports?.memory;
    return instance;
  };
  localStorage.clear();
  localStorage["yutnori:settings:main"] = '{"v":1,"data":{"auto_move":false}}';
}"""
_PLAY_GAMES = """async games => {
  for (let done = 0; done < games; ) {
    const controls = document.querySelectorAll(":is([data-action], [data-do=replace]):enabled");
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


def _wait_to_play(page: Page) -> None:
    """As a quick player waits: until the button is live, while the last flourish still runs."""
    page.wait_for_timeout(400)
    page.wait_for_function(_LIVE, polling=100)


def answers(page: Page, selector: str, taps: int) -> list[float]:
    page.evaluate("answers.length = 0")
    for _ in range(taps):
        _tap(page, selector)
        _wait_to_play(page)
    return list(page.evaluate("answers"))


def median_and_95th(times: list[float]) -> tuple[float, float]:
    return median(times), quantiles(times, n=20)[-1]


def _frame_rate(gaps: list[float]) -> tuple[str, str]:
    return f"{1000 * len(gaps) / sum(gaps):.1f}", f"{sum(gap > 25 for gap in gaps)} of {len(gaps)}"


def _memory(page: Page, session: CDPSession) -> tuple[float, float, int]:
    """Megabytes of Python's memory and of JavaScript's heap, and DOM nodes."""
    page.request_gc()
    python = page.evaluate("pythonMemory.buffer.byteLength")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    return python / 1e6, heap / 1e6, session.send("Memory.getDOMCounters")["nodes"]


def _new_game(page: Page, link: str) -> None:
    page.evaluate("link => history.replaceState(null, '', link)", link)
    page.reload()
    page.wait_for_selector("[data-action]")


def watch_new_game(page: Page) -> None:
    _new_game(page, _GAME)
    page.evaluate(_WATCH_TAPS)
    _wait_to_play(page)


def _taps(page: Page, session: CDPSession) -> Table:
    rows = []
    for slowed, target in ((1, 20), (4, 100)):
        watch_new_game(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        nothing = median(answers(page, "h1", 20))
        playing = median_and_95th(answers(page, "#main", TAPS))
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        rows.append([_SPEEDS[slowed], *(f"{ms:.0f} ms" for ms in (*playing, nothing, target))])
    return Table(
        "Taps",
        f"""From a click to the first task after the next frame, over {TAPS} throws and moves of a
        four-sided game in headless Chromium at 390×844, with no GPU. Each comes as soon as the
        main button is live. The baseline is the median tap on nothing.""",
        ["", "Median", "95th percentile", "Baseline", "Target"],
        rows,
    )


def _other_screens(page: Page) -> Table:
    rows = []
    for name, (link, window, first) in _OTHER_SCREENS.items():
        page.set_viewport_size(window)
        _new_game(page, link)
        if first:
            page.click(first)
        page.evaluate(_WATCH_TAPS)
        for _ in range(OTHER_TAPS):
            page.wait_for_timeout(400)
            page.mouse.click(*page.wait_for_function(_NEXT_CONTROL, polling=100).json_value())
        rows.append([name, *(f"{ms:.0f} ms" for ms in median_and_95th(page.evaluate("answers")))])
    return Table(
        "Other screens",
        f"""The same at full speed, over {OTHER_TAPS} taps on each. The road's include its choices
        between games.""",
        ["", "Median", "95th percentile"],
        rows,
    )


def _frames(page: Page) -> Table:
    _new_game(page, _GAME)
    page.wait_for_timeout(3000)
    at_rest, gaps = page.evaluate(_FRAMES, 3000), list[float]()
    for _ in range(30):
        _wait_to_play(page)
        _tap(page, "#main")
        gaps += page.evaluate(_FRAMES, 1400)
    return Table(
        "Frames",
        """The main thread's frames for 1.4 s after each of 30 taps, which takes in the redraws
        between a show's beats. A frame is late after 25 ms.""",
        ["", "A second", "Late", "Target"],
        [["During shows", *_frame_rate(gaps), "60"], ["At rest", *_frame_rate(at_rest), ""]],
    )


def _growth(page: Page, session: CDPSession) -> Table:
    _new_game(page, "#/play?seats=you,you&horses=2")
    rows, totals = [], []
    for games, played in ((5, 5), (45, 50)):
        page.evaluate(_PLAY_GAMES, games)
        page.wait_for_timeout(3000)
        python, heap, nodes = _memory(page, session)
        totals.append(python + heap)
        growth = f"{totals[-1] / totals[0] - 1:+.1%}"
        rows.append([f"{played} games", f"{python:.1f} MB", f"{heap:.1f} MB", nodes, growth])
    return Table(
        "Memory",
        """Python's linear memory and JavaScript's heap after a collection, over two-horse games
        with their shows. The target is growth within 10%.""",
        ["After", "Python", "JavaScript", "DOM nodes", "Growth"],
        rows,
    )


def _in_turn(ours: StaticHost, theirs: StaticHost, slowed: int) -> list[list[str]]:
    times: dict[StaticHost, list[float]] = {ours: [], theirs: []}
    # A browser each, so that neither is a tab in the background. The order cancels a drift.
    for host in (ours, theirs, theirs, ours):
        with new_profile(viewport=PHONE) as context:
            context.add_init_script(AFRESH)
            page = open_settled(context, host.url)
            watch_new_game(page)
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            times[host] += answers(page, "#main", TAPS // 2)
    names = (f"{_SPEEDS[slowed]}, {figure}" for figure in ("median", "95th percentile"))
    figures = zip(names, *map(median_and_95th, times.values()), strict=True)
    return [[name, f"{a:.1f} ms", f"{b:.1f} ms", f"{a / b:.2f}"] for name, a, b in figures]


def beside(ours: StaticHost, theirs: StaticHost) -> Table:
    return Table(
        "Taps",
        f"""From a click to the first task after the next frame, over {TAPS} throws and moves of a
        four-sided game in Chromium. The sites take turns, in two games each.""",
        BESIDE,
        [row for slowed in _SPEEDS for row in _in_turn(ours, theirs, slowed)],
    )


def main() -> None:
    with open_site(viewport=PHONE) as page:
        page.add_init_script(AFRESH)
        session = page.context.new_cdp_session(page)
        report(
            "table",
            _taps(page, session),
            _other_screens(page),
            _frames(page),
            _growth(page, session),
        )
