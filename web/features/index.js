// Each feature is a function that is given the app. None imports another.

import { coach } from "./coach/coach.js";
import { daily } from "./daily/daily.js";
import { dailyOffer } from "./daily/offer.js";
import { dealer } from "./dealing/dealer.js";
import { help } from "./help/help.js";
import { hints } from "./hints/hints.js";
import { remember } from "./hints/remember.js";
import { catchUp } from "./history/catch-up.js";
import { exportAndImport } from "./history/export.js";
import { games } from "./history/games.js";
import { persistence } from "./history/persistence.js";
import { statistics } from "./history/statistics.js";
import { study } from "./history/study.js";
import { wayBack } from "./history/way-back.js";
import { practice } from "./practice/practice.js";
import { result } from "./result/result.js";
import { lesson } from "./review/lesson.js";
import { retry } from "./review/retry.js";
import { review } from "./review/review.js";
import { languageSetting } from "./settings/language.js";
import { settingsPanel } from "./settings/settings.js";
import { incoming } from "./sharing/incoming.js";
import { outgoing } from "./sharing/outgoing.js";
import { sound } from "./sound/sound.js";

export const FEATURES = [
  settingsPanel,
  languageSetting,
  dealer,
  daily,
  dailyOffer,
  hints,
  remember,
  coach,
  review,
  retry,
  practice,
  result,
  lesson,
  wayBack,
  games,
  catchUp,
  statistics,
  study,
  exportAndImport,
  persistence,
  incoming,
  outgoing,
  help,
  sound,
];
