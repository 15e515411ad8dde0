// Makes the browser's Back close a panel, by giving panels one entry in the tab's history.

// Just over the engine's limit, so that it refuses huge input without being sent all of it.
export const MOST_SENT = 1_000_001;
const PANEL = "panel";
/** The entry under a panel's, if it was left with a link that had not been read yet. */
const UNREAD_LINK = "unread link";

let isOnPanelEntry = history.state === PANEL;
let isLinkRead = !location.hash;
let isFirstInItsTab = false;
let isLeavingByScript = false;

export function enterPanelEntry() {
  if (isLeavingByScript) return;
  if (history.state !== PANEL) {
    isFirstInItsTab ||= history.length === 1;
    isLinkRead = !location.hash;
    if (location.hash) history.replaceState(UNREAD_LINK, "");
    history.pushState(PANEL, "");
  }
  isOnPanelEntry = true;
}

/**
 * To go back by script could cancel a link, so the entry mostly stays, and the next Back skips it.
 * With no page behind there is nothing to skip to, and only the player's own Back closes an app.
 */
export function leavePanelEntry() {
  if (!isFirstInItsTab || history.state !== PANEL || isLeavingByScript) return;
  isLeavingByScript = true;
  history.back();
}

/** The link in the address, if any. */
export const unreadLink = () => location.hash.slice(1, 1 + MOST_SENT);

/** Takes a link that has been read out of the address, so that a reload does not open it again. */
export function clearLink() {
  isLinkRead = true;
  const state = history.state === PANEL ? PANEL : null;
  history.replaceState(state, "", location.pathname + location.search);
}

/** @param {() => boolean} closePanel returns whether one was open */
export function onBack(closePanel) {
  addEventListener("popstate", () => {
    const hasLeftEntry = isOnPanelEntry && history.state !== PANEL;
    isOnPanelEntry = history.state === PANEL;
    if (history.state === UNREAD_LINK && isLinkRead) clearLink();
    if (isLeavingByScript) {
      isLeavingByScript = false;
      if (document.querySelector("dialog[open]")) enterPanelEntry();
    } else if (!closePanel() && hasLeftEntry && !location.hash) {
      // With no panel to close, Back was meant to leave.
      history.back();
    }
  });
}
