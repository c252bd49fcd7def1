// The door "Today": the ways to a short sitting.
import { call } from "../core/api.js";
import { doorList } from "../core/doors.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { opponentName, opponentPortrait } from "../opponents/people.js";
import { onNewDay } from "../practice/days.js";
import { streakText, todaysFive } from "./standing.js";

/** @param {import("../protocol.js").Home} home */
function dailyDoor(home) {
  const { done, deals } = todaysFive(home);
  const begun = deals > 0 ? t("home.daily_begun", { deals }) : t("home.about.daily");
  const text = [done ? t("home.daily_done") : begun, streakText(home)].filter(Boolean).join(" · ");
  return { href: "/daily", icon: done ? "check" : "calendar", title: t("daily.title"), text };
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const home = await call("GetHome", {}, signal);
  const { suggested } = home.rating;
  const doors = doorList([
    dailyDoor(home),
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
