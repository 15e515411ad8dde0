// The daily deal: today's from the menu, and any past day's from the calendar.

import { sentenceOf } from "../../bridge/client.js";
import { dayName, localDate } from "../../ui/dates.js";
import { closeDialogs, openDialog, reportIn } from "../../ui/dialogs.js";
import { byId, html, setAttribute, whileBusy } from "../../ui/dom.js";
import { plain } from "../../wording/sentence.js";
import { DAILY } from "../../wording/words.js";
import { drawMonth, firstOfMonth, shifted } from "./month.js";

/** @import { Calendar } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @type {Record<string, number>} */
const DAYS_BY_KEY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
// No event tells of midnight, or of a new time zone.
const CLOCK_MS = 1000;

/** @param {App} app */
export function daily({ controller, historyStore, settings, actions, openers }) {
  const dialog = byId("calendar", HTMLDialogElement);
  const menu = byId("menu", HTMLDialogElement);
  const table = byId("days");
  /** @type {Calendar | undefined} */
  let known;
  let today = "";
  let chosen = "";
  /** @type {number | undefined} */
  let clock;

  actions.playToday = () => play(localDate(new Date()));
  actions.daily = async () => {
    if ((await todaysDeal()) === "won") openDialog("calendar");
    else actions.playToday();
  };
  actions.dailyResult = showResult;
  for (const panel of [menu, dialog]) panel.addEventListener("stale", refresh);
  menu.addEventListener("opening", refresh);
  dialog.addEventListener("opening", () => {
    refresh();
    choose(today);
  });
  controller.on("update", () => (menu.open || dialog.open) && refresh());

  /** A history that cannot be read has its own notice. */
  async function todaysDeal() {
    const found = controller.ask("today", {}).catch(() => undefined);
    return (await whileBusy(menu, found))?.day;
  }

  async function refresh() {
    today = localDate(new Date());
    clearInterval(clock);
    clock = setInterval(() => {
      if (!menu.open && !dialog.open) clearInterval(clock);
      else if (today !== localDate(new Date())) refresh();
    }, CLOCK_MS);
    const day = await todaysDeal();
    byId("today").textContent = day ? plain(DAILY.today[day === "late" ? "won" : day]()) : "";
    if (!dialog.open) return;
    known = await whileBusy(dialog, controller.ask("calendar", {})).catch((error) => {
      reportIn("calendar", sentenceOf(error));
      return undefined;
    });
    choose(chosen);
  }

  /** @param {string} date */
  function choose(date) {
    chosen = date > today ? today : date;
    const hadFocus = table.contains(document.activeElement);
    table.replaceChildren(...drawMonth(chosen, today, known?.days ?? {}));
    if (hadFocus) [...table.querySelectorAll("button")].find((day) => !day.tabIndex)?.focus();
    byId("month").textContent = dayName(chosen, { month: "long", year: "numeric" });
    const streaks = known
      ? [DAILY.streak({ count: known.streak }), DAILY.bestStreak({ count: known.bestStreak })]
      : [];
    byId("daily-streak").replaceChildren(...streaks.map((it) => html("span", {}, plain(it))));
    byId("whole-month").hidden = !known?.wholeMonths.includes(chosen.slice(0, 7));
    const isWon = known?.days[today] === "won";
    byId("daily-play").hidden = isWon;
    byId("daily-result").hidden = byId("daily-again").hidden = !isWon;
    const isLatest = firstOfMonth(chosen) === firstOfMonth(today);
    setAttribute(byId("month-after"), "aria-disabled", isLatest ? "true" : undefined);
  }

  /** @param {string} date */
  async function play(date) {
    // Without the history the day's deal can still be begun, unless another game has come since.
    await controller.started;
    const on = controller.view?.deal;
    const isOpened = await whileBusy(menu, openGame({ date }));
    if (!isOpened && controller.view?.deal === on) openers.daily?.(date);
  }

  /** @param {{date: string, wantsWin?: boolean}} wish */
  async function openGame(wish) {
    const fields = { ...wish, rules: settings.rules };
    const key = await controller.runJob("daily_game", fields, { until: "game" });
    const game = key && (await historyStore.get(key).catch(() => {}));
    return game && controller.send("open_game", { game });
  }

  async function showResult() {
    if (await whileBusy(menu, openGame({ date: today, wantsWin: true }))) return;
    if (controller.view?.status === "won") actions.result();
    else openDialog("games");
  }

  byId("month-before").onclick = () => choose(shifted(firstOfMonth(chosen), { months: -1 }));
  byId("month-after").onclick = () => choose(shifted(firstOfMonth(chosen), { months: 1 }));
  table.onclick = ({ target }) => {
    const date = target instanceof HTMLElement && target.dataset.date;
    if (date && closeDialogs()) play(date);
  };
  table.onkeydown = (event) => {
    const days = DAYS_BY_KEY[event.key];
    if (!days) return;
    event.preventDefault();
    const isMirrored = document.dir === "rtl" && Math.abs(days) === 1;
    choose(shifted(chosen, { days: isMirrored ? -days : days }));
  };
}
