// The second tap of a double one must not press what the first has uncovered.

const DOUBLE_TAP_MS = 500;
// A mouse stays still between the two.
const SAME_SPOT_PX = { finger: 30, mouse: 3 };

/** @typedef {{event: PointerEvent, dialog: Element | null}} Press */

/** @type {Press | undefined} */
export let lastPress;

export function dropEchoes() {
  /** Whether the press before the last was in the same spot, and opened or closed a dialog. */
  let isEcho = false;
  /** @param {Event} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** @param {PointerEvent} event */
  const onPress = (event) => {
    const before = lastPress;
    const dialog = document.querySelector("dialog[open]");
    lastPress = { event, dialog };
    const reach = SAME_SPOT_PX[event.pointerType === "mouse" ? "mouse" : "finger"];
    isEcho =
      before !== undefined &&
      before.dialog !== dialog &&
      Math.hypot(event.x - before.event.x, event.y - before.event.y) < reach &&
      event.timeStamp - before.event.timeStamp < DOUBLE_TAP_MS;
    if (isEcho && !dialog) drop(event);
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    // A key's click has a count of 0. On a panel's button, only a real double click is an echo.
    const isOnAPanel = lastPress?.dialog && event.target !== lastPress.dialog;
    if (isEcho && event.detail > (isOnAPanel ? 1 : 0)) drop(event);
  };
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
}
