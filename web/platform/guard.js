// Inlined as a classic script, so that it runs even where the modules cannot.

import { FAILED } from "./head-start.js";

{
  const { body, documentElement: root } = document;

  /** @param {string} id of the words, which are in the markup */
  const fail = async (id, detail = "") => {
    body.dataset.state = "failed";
    await Reflect.get(window, "language")?.ready;
    const words = document.getElementById(id)?.textContent ?? "";
    document.getElementById("failure-text")?.replaceChildren(words.replace("{detail}", detail));
  };

  new MutationObserver(() => {
    try {
      if (body.dataset.state === "failed") sessionStorage.setItem(FAILED, "");
    } catch {}
  }).observe(body, { attributeFilter: ["data-state"] });
  document.getElementById("reload")?.addEventListener("click", async () => {
    const script = document.querySelector("script[integrity]")?.getAttribute("src");
    const fresh = script && fetch(script, { cache: "reload", signal: AbortSignal.timeout(10_000) });
    await (fresh ? fresh.then((response) => response.blob()).catch(() => {}) : undefined);
    location.reload();
  });

  if (location.protocol === "file:" && !root.hasAttribute("data-single-file")) {
    body.dataset.state = "failed";
  } else {
    root.classList.add("scripted");
    // The buttons show before the script that hears them has arrived. It makes these presses.
    /** @type {Element[]} */
    const earlyPresses = [];
    Reflect.set(window, "earlyPresses", earlyPresses);
    for (const button of document.querySelectorAll("#controls button")) {
      button.addEventListener(
        "click",
        () => Object.isFrozen(earlyPresses) || earlyPresses.push(button),
      );
    }
    const needs = ["WebAssembly", "Worker", "HTMLDialogElement", "DecompressionStream"];
    const missing = needs.find((name) => !Reflect.get(window, name));
    // Every browser that has this, Firefox from 115, also lets a worker import modules.
    if (missing || !Array.prototype.with) fail("too-old", missing ?? "Array.prototype.with");
    addEventListener(
      "error",
      (event) => {
        if (body.dataset.state !== "loading") return;
        if (event.target instanceof HTMLScriptElement) fail("no-scripts");
        else if (event.message) fail("no-start", event.message);
      },
      true,
    );
  }
}
