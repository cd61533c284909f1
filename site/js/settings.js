// The settings that matter before Python is up.

function saved() {
  try {
    return JSON.parse(localStorage.getItem("yutnori:settings:main")).data ?? {};
  } catch {
    return {}; // Nothing saved, or storage is denied or damaged. Python tells the player.
  }
}

export function applyTheme() {
  const { theme } = saved();
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
}

// A step above the usual 16 px, and above iOS's 17.
const LARGE_PX = 18.4;

function deviceTextSize(html) {
  // iOS tells its text size only through this font. Other browsers skip it, and give their own.
  const probe = html.appendChild(document.createElement("i"));
  probe.style.cssText = "font: medium serif; font: -apple-system-body";
  const size = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return size >= LARGE_PX ? "large" : "usual";
}

export function applyTextSize() {
  const html = document.documentElement;
  const { text } = saved();
  html.dataset.deviceText = deviceTextSize(html);
  html.dataset.text = text === "usual" || text === "large" ? text : html.dataset.deviceText;
}

/** As `best_language` in yut/core/i18n.py chooses. */
export function chooseLanguage(offered) {
  const tags = [`${saved().language}`, ...navigator.languages];
  const wanted = tags.map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((code) => offered.includes(code)) ?? "en";
}
