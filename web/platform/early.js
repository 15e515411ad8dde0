// Inlined in the head, so that the first paint is already as the player chose it.

import { PREFIX } from "../storage/local.js";
import { applyLooks } from "../ui/looks.js";
import { takeHeadStart } from "./head-start.js";
import { Language } from "./language.js";

takeHeadStart();

/** @type {Record<string, unknown>} */
let settings = {};
try {
  // Only a glance: Settings deals with data that is damaged, older or newer.
  settings = JSON.parse(localStorage.getItem(`${PREFIX}preferences`) ?? "").value ?? {};
} catch {}
applyLooks(settings);

// Shared with the page's other scripts, which may never arrive: their failure is translated too.
const language = new Language();
Reflect.set(window, "language", language);
const { classList } = document.documentElement;
classList.add("translating");
language.use(settings.language).finally(() => classList.remove("translating"));
