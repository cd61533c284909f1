// The strip that shows progress or failure. Its wording is in the page.

const html = document.documentElement;
const WAITING = ["loading", "chosen", "stalled"];
const STALLED_AFTER_S = 12;

export const isReady = () => html.hasAttribute("data-ready");
export const isLoading = () => !isReady() && WAITING.includes(html.dataset.boot);

/** What is shown does not depend on a stylesheet, which may be the very thing that is lost. */
export function showState(state) {
  html.dataset.boot = state;
  for (const part of document.querySelectorAll("#boot [data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
}

/** `idle` says that nothing is awaited from the network, so that standing still is no stall. */
export function showProgress(fraction, idle) {
  const bar = document.querySelector("#boot progress");
  if (bar) Object.assign(bar, { value: fraction, idle });
}

/** Say so when the bar stands still. The downloads go on, and the message goes if they move. */
export function watchForStall() {
  const bar = document.querySelector("#boot progress");
  let [seen, seconds] = [bar.value, 0];
  const watch = setInterval(() => {
    if (!isLoading()) return clearInterval(watch);
    const moving = seen !== bar.value || bar.idle;
    [seen, seconds] = [bar.value, moving ? 0 : seconds + 1];
    if (seconds === STALLED_AFTER_S) showState("stalled");
    else if (moving && html.dataset.boot === "stalled") showState("loading");
  }, 1000);
}

/** Say why Python did not start: "download", "browser" or "crash". The first cause stands. */
export function showFailure(cause, detail = "") {
  if (!isLoading()) return;
  showState(cause);
  const code = document.querySelector("#boot code");
  if (code) code.textContent = detail.trim().split("\n").pop();
}

export function whenReady() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isReady()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(html, { attributeFilter: ["data-ready"] });
  });
}

export function whenParsed() {
  return new Promise((resolve) => {
    if (document.readyState !== "loading") resolve();
    else addEventListener("DOMContentLoaded", resolve);
  });
}

export function whenHidden() {
  return new Promise((resolve) => {
    if (document.hidden) resolve();
    else document.addEventListener("visibilitychange", resolve, { once: true });
  });
}

export async function whenPainted() {
  await whenParsed();
  // A tab in the background gets no frames, and should load all the same.
  await Promise.race([new Promise(requestAnimationFrame), whenHidden()]);
}
