// One month of daily deals, as a table of buttons with a single tab stop.

import { dayName } from "../../ui/dates.js";
import { html } from "../../ui/dom.js";
import { locale } from "../../wording/catalogue.js";
import { plain } from "../../wording/sentence.js";
import { DAILY } from "../../wording/words.js";

/** @import { Calendar } from "../../bridge/messages.js" */

/**
 * @param {string} date as YYYY-MM-DD
 * @param {{days?: number, months?: number}} by
 */
export function shifted(date, { days = 0, months = 0 }) {
  const day = new Date(date);
  day.setUTCMonth(day.getUTCMonth() + months, day.getUTCDate() + days);
  return day.toISOString().slice(0, 10);
}

/** @param {string} date */
export const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/**
 * @param {string} chosen the date that has the tab stop
 * @param {string} today
 * @param {Calendar["days"]} played
 */
export function drawMonth(chosen, today, played) {
  const first = firstOfMonth(chosen);
  const lead = (new Date(first).getUTCDay() - firstWeekday() + 7) % 7;
  const isInMonth = (/** @type {string} */ date) => firstOfMonth(date) === first;
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => shifted(first, { days: 7 * week + day - lead })),
  ).filter((week) => week.some(isInMonth));
  const rows = weeks.map((week) =>
    html("tr", {}, ...week.map((date) => html("td", {}, isInMonth(date) ? dayButton(date) : ""))),
  );
  const names = weeks[0].map((date) => {
    const named = { scope: "col", "aria-label": dayName(date, { weekday: "long" }) };
    const short = dayName(date, { weekday: "short" });
    return html("th", named, short.length > 4 ? dayName(date, { weekday: "narrow" }) : short);
  });
  return [html("thead", {}, html("tr", {}, ...names)), html("tbody", {}, ...rows)];

  /** @param {string} date */
  function dayButton(date) {
    const name = dayName(date, { dateStyle: "full" });
    const state = played[date];
    const button = html(
      "button",
      {
        type: "button",
        "data-date": date,
        "data-day": state ?? "",
        "aria-label": state ? plain(DAILY[state]({ date: name })) : name,
        "aria-current": date === today ? "date" : "false",
        tabindex: date === chosen ? 0 : -1,
      },
      `${+date.slice(8)}`,
    );
    button.disabled = date > today;
    return button;
  }
}

/** 1 for Monday to 7 for Sunday. Firefox does not tell. */
function firstWeekday() {
  const place = /** @type {any} */ (locale());
  return Number((place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1);
}
