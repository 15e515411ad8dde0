// The cards of the waste and the stock, side by side in the order of drawing.

import { cardName } from "../wording/names.js";
import { plain } from "../wording/sentence.js";
import { STOCK } from "../wording/words.js";
import { html } from "./dom.js";
import { suitIcon } from "./suits.js";

/** @import { StockCard } from "../bridge/messages.js" */

/**
 * @param {HTMLElement} list
 * @param {StockCard[]} stock
 * @param {(card: string) => void} [onChosen] makes each card a button
 */
export function showStock(list, stock, onChosen) {
  const hadFocus = [...list.children].findIndex((item) => item.contains(document.activeElement));
  list.replaceChildren(...stock.map((it) => html("li", {}, slot(it, onChosen))));
  list.children[Math.min(hadFocus, stock.length - 1)]?.querySelector("button")?.focus();
}

/**
 * @param {StockCard} stockCard
 * @param {(card: string) => void} [onChosen]
 */
function slot({ card, isOnTop, comesRound }, onChosen) {
  if (!card)
    return html("span", { class: "slot", role: "img", "aria-label": plain(STOCK.unseen()) });
  const [rank, suit] = card;
  const name = isOnTop ? STOCK.onTop : comesRound ? STOCK.comesRound : STOCK.outOfReach;
  const look = isOnTop ? "on-top" : comesRound ? "" : "out-of-reach";
  const attributes = {
    class: `slot known suit-${suit} ${look}`,
    "data-names": card,
    "aria-label": plain(name({ card: cardName(card) })),
    translate: "no",
    ...(onChosen ? { type: "button" } : { role: "img" }),
  };
  const element = html(
    onChosen ? "button" : "span",
    attributes,
    rank.replace("T", "10"),
    suitIcon(suit),
  );
  element.onclick = () => onChosen?.(card);
  return element;
}
