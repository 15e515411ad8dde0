// Inlined as a classic script, so that it runs even where the modules cannot.
{
  /** @param {string} why */
  const fail = (why) => {
    const text = document.getElementById("failure-text");
    if (text) text.textContent = why;
    document.body.dataset.state = "failed";
  };
  const isSingleFile = document.documentElement.hasAttribute("data-single-file");
  document.getElementById("retry")?.addEventListener("click", () => location.reload());
  if (location.protocol === "file:" && !isSingleFile) {
    document.body.dataset.state = "failed";
  } else {
    document.documentElement.classList.add("scripted");
    const needs = ["WebAssembly", "Worker", "HTMLDialogElement", "DecompressionStream"];
    const missing = needs.find((name) => !Reflect.get(window, name));
    if (missing) {
      fail(
        `This browser cannot run the game, because ${missing} is missing or switched off. ` +
          "A current Chrome, Edge, Firefox or Safari (16.4 or newer) can.",
      );
    }
    addEventListener(
      "error",
      (event) => {
        if (document.body.dataset.state !== "loading") return;
        if (event.target instanceof HTMLScriptElement) fail("The page's scripts did not download.");
        else if (event.message) fail(`The page could not start: ${event.message}`);
      },
      true,
    );
  }
}
