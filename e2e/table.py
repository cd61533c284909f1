"""Playing at the table in a browser."""

import json

SIZES = {"upright": (320, 568), "sideways": (568, 320), "desktop": (1280, 800)}
READY = "[data-action]:enabled, #end"
# For whole games: short pauses, such as the one against a double tap, pass ten times as fast.
HURRY = """window.hurried ??= ((wait) => {
  window.setTimeout = (then, ms, ...values) => wait(then, ms < 2000 ? ms / 10 : ms, ...values);
  return true;
})(setTimeout)"""


def settings_script(**settings):
    """Saves these settings, unless some are saved already."""
    stored = json.dumps(json.dumps({"v": 1, "data": settings}))
    return f"localStorage['yutnori:settings:main'] ??= {stored}"


def with_settings(page, **settings):
    page.add_init_script(settings_script(**settings))
    return page


def hurried(page, **settings):
    page.add_init_script(HURRY)
    return with_settings(page, speed="instant", **settings)


def open_afresh(page, link):
    page.evaluate("location.hash = '#/'")
    page.wait_for_selector(".home")
    page.evaluate(
        """link => {
          const games = Object.keys(localStorage).filter(key => key.includes("sitting"));
          games.forEach(key => localStorage.removeItem(key));
          location.hash = link;
        }""",
        link,
    )
    page.wait_for_selector("main:not(.home)")


def position(page):
    return page.locator("[data-position]").get_attribute("data-position")


def saved_record(page, slot):
    """What a reload would find. A save waits for the paint, or for the page to be left."""
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    return json.loads(page.evaluate(f"localStorage['yutnori:sitting:{slot}']"))["data"]["record"]


def layout_faults(page):
    """Scrolling, controls off the screen or too small for a thumb, and moves out of reach."""
    return page.evaluate(
        """() => {
          const root = document.documentElement, faults = [];
          const scrolls = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth;
          if (scrolls) faults.push("scrolls");
          for (const control of document.querySelectorAll("main :is(button, a, .target)")) {
            const box = control.getBoundingClientRect(), name = control.id || control.textContent;
            const least = Math.min(box.width, box.height);
            if (least && least < 43.9) faults.push(`small: ${name}`);
            const outside = Math.max(box.right - innerWidth, box.bottom - innerHeight, -box.y) > 1;
            if (outside && !control.matches(".moves > :nth-child(n + 11) > *")) {
              faults.push(`${name} is off the screen`);
            }
          }
          for (const move of document.querySelectorAll(".moves > :nth-child(-n + 10) > *")) {
            const box = move.getBoundingClientRect(), name = move.dataset.action;
            const atFoot = document.elementFromPoint(box.right - 8, box.bottom - 4);
            if (!move.contains(atFoot)) faults.push(`${name} is covered`);
            if (move.scrollWidth > move.clientWidth + 2) faults.push(`${name} spills`);
          }
          return faults;
        }"""
    )


def cut_text(page):
    """The words at the table that are cut off, or that leave their button, card or mat."""
    return page.evaluate(
        """() => {
          const table = document.querySelector(".table"), range = new Range(), found = new Set();
          const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
          while (texts.nextNode()) {
            const node = texts.currentNode, own = node.parentElement;
            if (own.closest(".visually-hidden, .lone, .talk, .up-next, svg")) continue;
            range.selectNode(node);
            const text = range.getBoundingClientRect();
            // A line's box is taller than its letters.
            const slack = parseFloat(getComputedStyle(own).fontSize) / 3;
            for (let box = own; text.width && table.contains(box); box = box.parentElement) {
              const clips = getComputedStyle(box).overflowY != "visible";
              if (!clips && !box.matches(".button, .side, .mat")) continue;
              const room = box.getBoundingClientRect();
              const wide = Math.max(room.left - text.left, text.right - room.right) > 2;
              const tall = Math.max(room.top - text.top, text.bottom - room.bottom) > slack;
              if (wide || tall) found.add(node.data);
            }
          }
          return [...found];
        }"""
    )


def small_text(page, least):
    """The words in view that are drawn smaller than `least` px."""
    return page.evaluate(
        """least => {
          const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
          while (texts.nextNode()) {
            const words = texts.currentNode.data.trim(), box = texts.currentNode.parentElement;
            const hidden = box.closest(".visually-hidden, #live") || !box.checkVisibility();
            if (!words || hidden) continue;
            const size = parseFloat(getComputedStyle(box).fontSize);
            if (size && size < least - 0.01) found.push(`${words}: ${size}px`);
          }
          return found;
        }""",
        least,
    )
