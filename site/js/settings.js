// The two settings that matter before Python is up.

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

export function chooseLanguage(offered) {
  const wanted = [saved().language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => offered.includes(code)) ?? "en";
}
