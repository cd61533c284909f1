"""Scripts that give a test the same day and the same luck each time it runs."""

import time
from datetime import UTC, datetime

DAY = datetime(2026, 12, 31, 10, tzinfo=UTC)
_SHIFT_CLOCK = """(shift) => {
  const real = Date.now;
  Date.now = () => real() + shift;
  window.Date = new Proxy(Date, {
    construct: (made, given) => new made(...(given.length ? given : [real() + shift])),
  });
}"""
# Each size of request has a stream of its own, so a sound's noise does not move a game's seed.
_SEED = """(seed) => {
  if (!location.host) return;
  crypto.getRandomValues = (bytes) => {
    const key = `drawn-${bytes.length}`;
    let state = Number(sessionStorage[key] ?? seed * 1000 + bytes.length);
    bytes.forEach((_, n) => (bytes[n] = (state = (state * 48271) % 2147483647) >> 8));
    sessionStorage[key] = state;
    return bytes;
  };
}"""


def clock_script():
    """Sets the clock to `DAY`, from where it runs on. `page.clock` overrules it."""
    return f"({_SHIFT_CLOCK})({round((DAY.timestamp() - time.time()) * 1000)})"


def seeded(page, seed=1):
    """For games whose seeds and keys come from the device, and not from their link."""
    page.add_init_script(f"({_SEED})({seed})")
    return page
