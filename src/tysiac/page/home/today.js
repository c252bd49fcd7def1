// The door "Today": the ways to a short sitting.
import { call } from "../core/api.js";
import { doorList } from "../core/doors.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { opponentName, opponentPortrait } from "../opponents/people.js";
import { onNewDay } from "../practice/days.js";
import { streakText, todaysFive } from "./standing.js";

/**
 * @param {import("../protocol.js").Home} home
 * @param {string} streak
 */
function dailyDoor(home, streak) {
  const { done, deals } = todaysFive(home);
  const begun = deals > 0 ? t("home.daily_begun", { deals }) : t("home.about.daily");
  const text = [done ? t("home.daily_done") : begun, streak].filter(Boolean).join(" · ");
  return { href: "/daily", icon: done ? "check" : "calendar", title: t("daily.title"), text };
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const [home, achievements] = await Promise.all([
    call("GetHome", {}, signal),
    call("GetAchievements", {}, signal),
  ]);
  const { suggested } = achievements.rating;
  const doors = doorList([
    dailyDoor(home, streakText(achievements)),
    {
      href: `/ladder/${suggested}`,
      icon: opponentPortrait(suggested),
      title: t("home.rung", { name: opponentName(suggested) }),
      text: t("home.about.rung"),
    },
    { href: "/puzzles", icon: "puzzle", title: t("puzzles.title"), text: t("home.about.puzzles") },
    { href: "/drill", icon: "eye", title: t("drill.title"), text: t("home.about.drill") },
  ]);
  screen(root, { title: t("home.today") }, doors);
  onNewDay(() => navigate("/today", { replace: true }), signal);
}
