// Inline in every reading page, none of which needs Python.
import { keepOffline } from "./offline.js";
import { applyTheme } from "./settings.js";

const root = new URL(document.currentScript.dataset.root, location.href);
applyTheme();
addEventListener("load", () => keepOffline(root));

// The way back leads to the screen that this tab left, which yut/browser/storage.py noted.
addEventListener("DOMContentLoaded", () => {
  try {
    const route = sessionStorage.getItem("yutnori:route") ?? "";
    for (const link of document.querySelectorAll(".way-back")) link.hash = route;
  } catch {
    // With storage denied it leads home.
  }
});
