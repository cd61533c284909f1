// Inline in the game's page: runs before anything is painted, in old browsers too.
import { linkedRoute } from "./link.js";
import { isLoading, isReady, showFailure, showState, watchForStall } from "./loader.js";
import { applyTextSize, applyTheme, chooseLanguage } from "./settings.js";
import { showWait } from "./waiting.js";

// A return visit that takes longer than this gets something to look at.
const MOMENT_MS = 1200;

const html = document.documentElement;
applyTheme();
applyTextSize();
html.lang = chooseLanguage(BUILD.languages);
html.dataset.boot = "loading";

// A first screen that is not in the page comes in a script, which the parser has to wait for.
const firstScreen = BUILD.firstScreens[html.lang];
if (firstScreen) document.write(`<script id="first-screen" src="${firstScreen}"></script>`);

// The English screen is in place. Swap it as soon as the parser has passed it.
new MutationObserver((changes, observer) => {
  const parsed = Boolean(document.getElementById("live"));
  // The browser may draw between two parts of the page, and Home may not be what is wanted.
  if (document.body) document.body.style.display = parsed ? "" : "none";
  if (!parsed) return;
  observer.disconnect();
  const translated = document.getElementById(`first-screen-${html.lang}`);
  if (translated) {
    document.getElementById("boot").remove();
    document.getElementById("wait").remove();
    document.getElementById("app").replaceWith(translated.content);
  }
  showState(html.dataset.boot);
  watchForStall();
  if (linkedRoute().word) awaitLinkedScreen();
}).observe(html, { childList: true, subtree: true });

async function awaitLinkedScreen() {
  const strip = document.getElementById("boot");
  document.getElementById("app").textContent = "";
  strip.hidden = isLoading();
  // With an image the screen is moments away, and anything else would flash past and delay it.
  if (await hasImage()) await new Promise((resolve) => setTimeout(resolve, MOMENT_MS));
  strip.hidden = false;
  if (!isReady()) showWait(document.getElementById("wait"));
}

async function hasImage() {
  try {
    return await caches.has(`yutnori:image:${new URL(".", location.href).pathname}`);
  } catch {
    return false;
  }
}

addEventListener("click", ({ target }) => {
  if (target.closest("#boot button")) location.reload();
  const link = target.closest("#app a[href^='#']");
  if (!link || !isLoading()) return;
  document.querySelector("[data-chosen]")?.removeAttribute("data-chosen");
  link.setAttribute("data-chosen", "");
  if (html.dataset.boot === "loading") showState("chosen");
});

// The boot script cannot report its own failure to arrive, or any script that is not understood.
addEventListener(
  "error",
  ({ target, error, filename }) => {
    if (target.id === "boot-script") showFailure("download");
    else if (error instanceof SyntaxError && filename.includes("/assets/")) showFailure("browser");
  },
  true,
);
