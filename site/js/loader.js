// The strip that shows progress or failure. Its wording is in the page; CSS picks by `data-boot`.

const html = document.documentElement;

export const isReady = () => html.hasAttribute("data-ready");
export const isLoading = () => !isReady() && ["loading", "chosen"].includes(html.dataset.boot);

export function showProgress(fraction) {
  document.querySelector("#boot progress").value = fraction;
}

/** Say why Python did not start: "download", "browser" or "crash". The first cause stands. */
export function showFailure(cause, detail = "") {
  if (!isLoading()) return;
  html.dataset.boot = cause;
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

export async function whenPainted() {
  await whenParsed();
  // A tab in the background gets no frames, and should load all the same.
  if (document.hidden) return;
  await new Promise((resolve) => {
    requestAnimationFrame(resolve);
    document.addEventListener("visibilitychange", resolve, { once: true });
  });
}
