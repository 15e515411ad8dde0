// Each feature is a function that is given the app. None imports another, or relies on their order.

export { coach } from "./coach/coach.js";
export { daily } from "./daily/daily.js";
export { dailyOffer } from "./daily/offer.js";
export { dealer } from "./dealing/dealer.js";
export { help } from "./help/help.js";
export { hints } from "./hints/hints.js";
export { remember } from "./hints/remember.js";
export { catchUp } from "./history/catch-up.js";
export { exportAndImport } from "./history/export.js";
export { games } from "./history/games.js";
export { persistence } from "./history/persistence.js";
export { statistics } from "./history/statistics.js";
export { study } from "./history/study.js";
export { wayBack } from "./history/way-back.js";
export { practice } from "./practice/practice.js";
export { result } from "./result/result.js";
export { lesson } from "./review/lesson.js";
export { retry } from "./review/retry.js";
export { review } from "./review/review.js";
export { languageSetting } from "./settings/language.js";
export { settingsPanel } from "./settings/settings.js";
export { incoming } from "./sharing/incoming.js";
export { outgoing } from "./sharing/outgoing.js";
export { sound } from "./sound/sound.js";
