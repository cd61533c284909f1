// Moving to a newer build at once, for a link or a save that this one cannot read.
import { root } from "./download.js";
import { isCached, ownRegistration, pause } from "./offline.js";

const LONGEST_HANDOVER_MS = 10000;
const LEFT = "yutnori:left-build";

const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** The build that this tab last reloaded to get away from, and what the next one should say. */
function readLeft(build) {
  try {
    const left = JSON.parse(sessionStorage.getItem(LEFT)) ?? {};
    if (left.build !== build) sessionStorage.removeItem(LEFT);
    return left;
  } catch {
    return {};
  }
}

/** What `yut.browser.bridge` asks for updates. `build` is the name of this build's first script. */
export function updater(build) {
  const left = readLeft(build);
  const startedUnder = isCached() && navigator.serviceWorker.controller;

  async function isThereNewer() {
    // Another tab has taken it.
    if (startedUnder && startedUnder !== navigator.serviceWorker.controller) return true;
    const registration = isCached() && (await ownRegistration(root));
    if (!registration) {
      const page = await fetch(root, { cache: "reload" });
      if (!page.ok) throw new Error(`HTTP ${page.status}`);
      return !(await page.text()).includes(build);
    }
    if (registration.waiting) return true;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await next(worker, "statechange");
    if (worker?.state === "redundant") throw new Error("It did not all arrive");
    return Boolean(worker);
  }

  return {
    note: (left.build !== build && left.note) || "",

    /** Resolves to an `Update` of `yut.app.host`. A build is left only once, so nothing loops. */
    find: () =>
      isThereNewer().then(
        (newer) => (!newer ? "newest" : left.build === build ? "stuck" : "ready"),
        () => "unreachable",
      ),

    async take(note) {
      sessionStorage.setItem(LEFT, JSON.stringify({ build, note }));
      const waiting = (await ownRegistration(root))?.waiting;
      if (waiting) {
        const handedOver = next(navigator.serviceWorker, "controllerchange");
        waiting.postMessage("take-over-now");
        await Promise.race([handedOver, pause(LONGEST_HANDOVER_MS)]);
      }
      location.reload();
    },
  };
}
