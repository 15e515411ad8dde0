// Inlined in the head, so that the first paint is already as the player chose it.

import { PREFIX } from "../storage/local.js";
import { applyLooks } from "../ui/looks.js";

let settings = {};
try {
  // Only a glance: Preferences deals with data that is damaged, older or newer.
  settings = JSON.parse(localStorage.getItem(`${PREFIX}preferences`) ?? "").value ?? {};
} catch {}
applyLooks(settings);
