// Each feature is a function that is given the app. None imports another.

import { coach } from "./coach/coach.js";
import { daily } from "./daily/daily.js";
import { dealer } from "./dealing/dealer.js";
import { help } from "./help/help.js";
import { hints } from "./hints/hints.js";
import { games } from "./history/games.js";
import { safekeeping } from "./history/safekeeping.js";
import { statistics } from "./history/statistics.js";
import { takeBack } from "./history/take-back.js";
import { transfer } from "./history/transfer.js";
import { result } from "./result/result.js";
import { lesson } from "./review/lesson.js";
import { review } from "./review/review.js";
import { languageSetting } from "./settings/language.js";
import { settings } from "./settings/settings.js";
import { incoming } from "./sharing/incoming.js";
import { links } from "./sharing/links.js";
import { outgoing } from "./sharing/outgoing.js";
import { sound } from "./sound/sound.js";

export const FEATURES = [
  settings,
  languageSetting,
  dealer,
  daily,
  hints,
  coach,
  review,
  lesson,
  result,
  takeBack,
  games,
  statistics,
  transfer,
  safekeeping,
  links,
  incoming,
  outgoing,
  help,
  sound,
];
