// Makes the browser's Back close a panel, by giving panels one entry in the tab's history.
// Closing a panel otherwise leaves the entry there: to go back by script could cancel a link.

const PANEL = "panel";
let isOnPanelEntry = history.state === PANEL;

export function enterPanelEntry() {
  // A link that has not been read yet must not stay behind in the history.
  if (location.hash) return;
  if (history.state !== PANEL) history.pushState(PANEL, "");
  isOnPanelEntry = true;
}

/** @param {() => boolean} closePanel returns whether one was open */
export function onBack(closePanel) {
  addEventListener("popstate", () => {
    const hasLeftEntry = isOnPanelEntry && history.state !== PANEL;
    isOnPanelEntry = history.state === PANEL;
    // With no panel to close, Back was meant to leave.
    if (!closePanel() && hasLeftEntry && !location.hash) history.back();
  });
}
