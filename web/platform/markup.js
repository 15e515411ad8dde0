// Translates the page's fixed text. tools/languages/extraction.py finds the same units in the sources.

const ATTRIBUTES = ["aria-label", "placeholder"];

/** @typedef {{english: string, context?: string | null, show: (words: string) => void}} Unit */

/**
 * Each run of text, which may hold <b>, and each attribute that is read out.
 * @param {Element} element
 * @returns {Unit[]}
 */
export function unitsIn(element) {
  if (element.matches('script, style, [translate="no"]')) return [];
  const named = element.matches('[name="description"]') ? ["content"] : ATTRIBUTES;
  /** @type {Unit[]} */
  const units = named.map((name) => ({
    english: element.getAttribute(name) ?? "",
    show: (words) => element.setAttribute(name, words),
  }));
  /** @type {ChildNode[]} */
  let run = [];
  for (const node of [...element.childNodes, undefined]) {
    if (node instanceof Text || (node instanceof Element && isBold(node))) run.push(node);
    else {
      if (run.length) units.push({ ...unitOf(run), context: element.getAttribute("data-context") });
      if (node instanceof Element) units.push(...unitsIn(node));
      run = [];
    }
  }
  return units.filter(({ english }) => /[a-z]/.test(english));
}

/** @param {Element} element */
const isBold = (element) => element.tagName === "B" && !element.hasAttributes();

/**
 * @param {ChildNode[]} nodes
 * @returns {Unit}
 */
function unitOf(nodes) {
  const source = nodes.map((it) => (it instanceof Text ? it.data : `<b>${it.textContent}</b>`));
  const [, before, english, after] =
    /^( ?)(.*?)( ?)$/.exec(source.join("").replace(/\s+/g, " ")) ?? [];
  return {
    english,
    show(words) {
      const fresh = (before + words + after)
        .split(/<\/?b>/)
        .map((textContent, at) =>
          at % 2
            ? Object.assign(document.createElement("b"), { textContent })
            : new Text(textContent),
        );
      nodes[0].before(...fresh);
      for (const node of nodes) node.remove();
      nodes = fresh;
    },
  };
}
