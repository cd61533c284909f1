// Inline in the game's page: runs before anything is painted, in old browsers too.
import { isLoading, showFailure } from "./loader.js";
import { isCached } from "./offline.js";
import { applyTheme, chooseLanguage } from "./settings.js";

const html = document.documentElement;
applyTheme();
html.lang = chooseLanguage(BUILD.languages);
html.dataset.boot = "loading";

// The English screen is in place. Swap it as soon as the parser has passed it.
new MutationObserver((changes, observer) => {
  if (!document.getElementById("live")) return;
  observer.disconnect();
  const translated = document.getElementById(`first-screen-${html.lang}`);
  if (translated) {
    document.getElementById("boot").remove();
    document.getElementById("app").replaceWith(translated.content);
  }
  // Another screen is moments away, and the home screen would only flash past and delay it.
  if (isCached() && /^#\/\w/.test(location.hash)) document.getElementById("app").textContent = "";
}).observe(html, { childList: true, subtree: true });

addEventListener("click", ({ target }) => {
  if (target.closest("#boot button")) location.reload();
  const link = target.closest("#app a[href^='#']");
  if (!link || !isLoading()) return;
  document.querySelector("[data-chosen]")?.removeAttribute("data-chosen");
  link.setAttribute("data-chosen", "");
  html.dataset.boot = "chosen";
});

// The boot script cannot report its own failure to arrive, or to be understood.
addEventListener(
  "error",
  ({ target, error, filename }) => {
    if (target instanceof HTMLScriptElement) showFailure("download");
    else if (error instanceof SyntaxError && filename.includes("/boot-")) showFailure("browser");
  },
  true,
);
