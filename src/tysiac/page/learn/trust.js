// How the cards are shuffled, and what the computer sees.
import { icon } from "../art/icons.js";
import { divider } from "../art/ornament.js";
import { h, loadStyle } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";
import { LEARNER } from "../opponents/cast.js";
import { opponentName } from "../opponents/people.js";
import { faceDown, onCloth, spread } from "./figures.js";

const SEEN = ["hand", "table", "shown", "score"];
const UNSEEN = ["yours", "partner", "musik", "next"];

/** @param {HTMLElement} root */
export async function show(root) {
  await loadStyle(new URL("./learn.css", import.meta.url));
  screen(
    root,
    { title: t("trust.title") },
    h(
      "article.learn",
      divider(),
      h("p.learn-lead", t("trust.intro")),
      h("h2", t("trust.shuffle")),
      h("p", t("trust.shuffle_how")),
      h("p", t("trust.shuffle_blind")),
      h("h2", t("trust.computer")),
      onCloth([
        spread(["10H", "JC", "AD", "QS"], t("trust.own")),
        spread(faceDown(4), t("trust.yours")),
      ]),
      h("h3", t("trust.sees")),
      h(
        "ul.learn-list.good",
        SEEN.map((name) => h("li", icon("eye"), t(`trust.seen.${name}`))),
      ),
      h("h3", t("trust.never")),
      h(
        "ul.learn-list.bad",
        UNSEEN.map((name) => h("li", icon("eye-off"), t(`trust.unseen.${name}`))),
      ),
      h("h2", t("trust.guess")),
      h("p", t("trust.guess_how")),
      h("h2", t("learner.how", { name: opponentName(LEARNER) })),
      h("p", t("learner.uses")),
      h("p", t("learner.where"), " ", t("learner.only")),
      h("a.learn-link", { href: "/noticed" }, icon("eye"), t("learner.or_forget")),
      h("h2", t("trust.check")),
      h("p", t("trust.check_how")),
      h("a.learn-link", { href: "/history" }, icon("chart"), t("trust.statistics")),
    ),
  );
}
