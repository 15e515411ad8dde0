// Small helpers for the DOM. Text always goes in as text, never as markup.

/**
 * The element with this id, which the page must have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Sets an attribute, or removes it for `undefined`, and leaves an unchanged one alone.
 * @param {Element} element
 * @param {string} name
 * @param {string | undefined} value
 */
export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {Element | null} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, number>} */
const worksUnderWay = new WeakMap();

/**
 * Marks an element as busy, for screen readers, until some work is done.
 * @template T
 * @param {Element} element
 * @param {Promise<T>} work
 */
export function whileBusy(element, work) {
  const count = (/** @type {number} */ more) => {
    worksUnderWay.set(element, (worksUnderWay.get(element) ?? 0) + more);
    setAttribute(element, "aria-busy", worksUnderWay.get(element) ? "true" : undefined);
  };
  count(1);
  return work.finally(() => count(-1));
}

/**
 * Offers text to the player as a file.
 * @param {string} name
 * @param {string} text
 */
export async function saveFile(name, text) {
  // In a home-screen app on iOS, a download may save nothing, or trap the player in a preview.
  const files = [new File([text], name, { type: "text/plain" })];
  if (Reflect.get(navigator, "standalone") && navigator.canShare?.({ files })) {
    const failure = await navigator.share({ files }).catch((error) => error.name);
    if (!failure || failure === "AbortError") return;
  }
  const href = URL.createObjectURL(new Blob(files, { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file's text, in UTF-8 or in the encoding that its byte-order mark names.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
  });
}

export async function whenVisible() {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}

/** Resolves once the page has been painted, or soon in any case: a hidden tab paints nothing. */
export function nextPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });
}

/**
 * Makes a button ask for a file.
 * @param {string} id
 * @param {(file: File) => void} onFile
 */
export function onFileChosen(id, onFile) {
  const input = html("input", { type: "file", hidden: "" });
  byId(id).after(input);
  byId(id).onclick = () => input.click();
  input.onchange = () => {
    if (input.files?.[0]) onFile(input.files[0]);
    // So that the same file can be chosen again.
    input.value = "";
  };
}
