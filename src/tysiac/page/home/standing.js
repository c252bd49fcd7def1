// How the player stands: the rating, the streak and today's five.
import { t } from "../core/i18n.js";
import { today } from "../practice/days.js";

/**
 * The furthest that today's five has been played, under any preset.
 * @param {import("../protocol.js").Home} home
 */
export function todaysFive({ daily }) {
  const begun = daily.filter(({ day }) => day === today());
  return {
    done: begun.some((each) => each.done),
    deals: Math.max(0, ...begun.map((each) => each.deals)),
  };
}

/**
 * Empty while there is none, since a newcomer has lost nothing.
 * @param {import("../protocol.js").Achievements} achievements
 */
export function streakText({ streaks }) {
  const count = streaks[today()] ?? 0;
  return count > 0 ? t("home.streak", { count }) : "";
}

/** @param {import("../protocol.js").PlayerRating} rating */
export function ratingText({ value, provisional }) {
  if (value === null) return t("home.unrated");
  return t(provisional ? "home.provisional" : "home.rating", { value });
}
