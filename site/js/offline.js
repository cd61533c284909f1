// The page's side of the service worker: offline play, and the moment to take an update.

const LONGEST_HANDOVER_MS = 3000;
const QUIET_MS = 400;

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** This site's own worker, or nothing: storage may be denied, and the origin may be shared. */
export async function ownRegistration(root) {
  try {
    const registration = await navigator.serviceWorker.getRegistration(root);
    return registration?.scope === root.href ? registration : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the files are coming from the device. */
export function isCached() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** Chromium puts off a handover for minutes if a request reaches the old worker during it. */
async function whenQuiet() {
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  await document.fonts.ready;
  // The browser's own requests, for the icons and the manifest, follow the load.
  let seen;
  do {
    seen = performance.getEntriesByType("resource").length;
    await pause(QUIET_MS);
  } while (seen !== performance.getEntriesByType("resource").length);
}

/** Before a game starts, move to a new version that has fully arrived, if no other tab is open. */
export async function takeUpdate(root) {
  const waiting = isCached() && (await ownRegistration(root))?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (!document.documentElement.hasAttribute("data-ready")) location.reload();
  });
  await whenQuiet();
  const timeout = pause(LONGEST_HANDOVER_MS);
  if (await Promise.race([ask(waiting, "take-over"), timeout])) await timeout;
}

/** Resolves to whether the whole site is now on the device. If not, it tries again when online. */
export async function keepOffline(root) {
  const kept = await cacheSite(root).catch(() => false);
  if (kept) document.documentElement.setAttribute("data-offline", "");
  else addEventListener("online", () => keepOffline(root), { once: true });
  return kept;
}

async function cacheSite(root) {
  const registration = await navigator.serviceWorker.register(new URL("sw.js", root), {
    updateViaCache: "none",
  });
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") return false;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return ask(worker, "is-complete");
}
