// Puts the chosen looks on the page, for looks.css. platform/early.js does so before the first paint.

export const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");

/** @param {Record<string, unknown>} settings */
export function applyLooks({ theme, felt = "green", back = "compass" }) {
  const root = document.documentElement;
  const isDark = theme === "dark" || (theme !== "light" && SYSTEM_IS_DARK.matches);
  Object.assign(root.dataset, { scheme: isDark ? "dark" : "light", felt, back });
  const bar = getComputedStyle(root).getPropertyValue("--bar");
  document.querySelector('[name="theme-color"]')?.setAttribute("content", bar);
}
