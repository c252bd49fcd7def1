// One rung: its opponent's card and the way to play them. `?match=` opens a match against them.
import { call } from "../core/api.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { language, signed, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { chosenRules } from "../house-rules/chosen.js";
import { rulesName } from "../house-rules/summary.js";
import { opponentCard, opponentStyle } from "../opponents/card.js";
import { CAST } from "../opponents/cast.js";
import { opponentName } from "../opponents/people.js";
import { today } from "../practice/days.js";
import { FiveView } from "../practice/five.js";
import { matchEnding } from "./ending.js";
import { fetchLadder, recordText } from "./record.js";

const RUNGS = Object.keys(CAST);

/** @param {string} opponent */
const titleOf = (opponent) =>
  t("ladder.rung", { number: RUNGS.indexOf(opponent) + 1, total: RUNGS.length });

/** Sits the player down to a new match, or to the unfinished one.
 * @type {(opponent: string, signal: AbortSignal) => Promise<void>} */
async function play(opponent, signal) {
  try {
    const { id, rows } = await call("StartRung", { opponent, rules: await chosenRules() }, signal);
    const next = { five: id, deal: rows.length + 1, today: today() };
    navigate(`/table/${(await call("PlayFive", next, signal)).id}`);
  } catch (error) {
    if (!signal.aborted) complain(error);
  }
}

/** @type {(root: HTMLElement, five: string, signal: AbortSignal) => Promise<unknown>} */
async function showMatch(root, five, signal) {
  const sheet = await call("GetFive", { five }, signal);
  const { opponent } = sheet;
  if (!opponent) return refuse(root, t("ladder.no_match"));
  const next = RUNGS[RUNGS.indexOf(opponent) + 1];
  const again = () => play(opponent, signal);
  const view = new FiveView(
    sheet,
    signal,
    (leads) => leads && matchEnding(opponent, leads, next, again),
  );
  screen(root, { title: titleOf(opponent), back: "/ladder" }, h("div.practice", view.element));
  return view.showLatest();
}

/** @type {(root: HTMLElement, why: string) => unknown} */
const refuse = (root, why) =>
  screen(root, { title: t("ladder.title"), back: "/ladder" }, h("p", { role: "alert" }, why));

/** @type {(root: HTMLElement, opponent: string, signal: AbortSignal) => Promise<unknown>} */
async function showOpponent(root, opponent, signal) {
  const [records, everyone, chosen] = await Promise.all([
    fetchLadder(root, signal),
    call("GetOpponents", {}, signal),
    chosenRules(),
    opponentStyle(),
  ]);
  const record = records.find((each) => each.opponent === opponent);
  const entry = everyone.find(({ id }) => id === opponent);
  if (!record || !entry) return refuse(root, t("ladder.unknown"));
  const { unfinished, latest } = record;
  const begun = unfinished ? await call("GetFive", { five: unfinished }, signal) : null;
  const others = begun?.others ?? record.neighbours.slice(0, chosen.players - 1);
  const rules = begun?.rules ?? chosen;
  const names = new Intl.ListFormat(language()).format(others.map(opponentName));
  const label = begun
    ? t("daily.resume", { number: begun.rows.length + 1, total: begun.length })
    : t("ladder.start");
  return screen(
    root,
    { title: titleOf(opponent), back: "/ladder" },
    h(
      "div.practice",
      opponentCard(entry, false),
      button(label, () => play(opponent, signal), { primary: true, name: "play-rung" }),
      h("p", t("ladder.how", { name: opponentName(opponent) })),
      h("p.field-hint", t("ladder.terms", { names, rules: rulesName(rules) })),
      rules.concede.startsWith("bomba") && h("p.field-hint", t("ladder.no_free_bomba")),
      latest &&
        h(
          "p.ladder-record",
          h("span", recordText(record)),
          " ",
          h(
            "a",
            { href: `/ladder/${opponent}?match=${latest.five}`, "data-action": "latest" },
            t("ladder.latest", { points: signed(latest.lead) }),
          ),
        ),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, query, signal }) {
  const five = query.get("match");
  await (five ? showMatch(root, five, signal) : showOpponent(root, params.opponent, signal));
}
