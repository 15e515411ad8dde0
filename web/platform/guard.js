// Inlined as a classic script, so that it runs even where the modules cannot.
{
  const { body, documentElement: root } = document;
  const FAILED = `klondike:${location.pathname}:failed`;

  /** @param {string} id of the words, which are in the markup */
  const fail = async (id, detail = "") => {
    body.dataset.state = "failed";
    await Reflect.get(window, "language")?.ready;
    const words = document.getElementById(id)?.textContent ?? "";
    document.getElementById("failure-text")?.replaceChildren(words.replace("{detail}", detail));
  };

  const hasModuleWorkers = () => {
    let isAsked = false;
    try {
      // The address is no address, so nothing starts.
      new Worker("https://[", {
        get type() {
          isAsked = true;
          return undefined;
        },
      });
    } catch {}
    return isAsked;
  };

  // The browser may have cached a damaged file, so the visit after a failure fetches all afresh.
  try {
    root.toggleAttribute("data-retry", sessionStorage.getItem(FAILED) !== null);
    sessionStorage.removeItem(FAILED);
    new MutationObserver(() => {
      if (body.dataset.state === "failed") sessionStorage.setItem(FAILED, "");
    }).observe(body, { attributeFilter: ["data-state"] });
  } catch {}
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
    if (missing || !hasModuleWorkers()) fail("too-old", missing ?? "Worker {type: module}");
    // For a returning player, the interpreter compiles while the scripts are still on their way.
    const { embedded, files } = JSON.parse(document.getElementById("release")?.textContent ?? "");
    const isKept =
      !embedded && !root.hasAttribute("data-retry") && navigator.serviceWorker?.controller;
    if (isKept && !missing) {
      const compiling = WebAssembly.compileStreaming(fetch(files.wasm.url));
      Reflect.set(
        window,
        "keptWasm",
        compiling.catch(() => undefined),
      );
    }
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
