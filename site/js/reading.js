// Inline in every reading page, none of which needs Python.
import { keepOffline } from "./offline.js";
import { applyTheme } from "./settings.js";

const root = new URL(document.currentScript.dataset.root, location.href);
applyTheme();
addEventListener("load", () => keepOffline(root));
