// At the drill's table: play stops for a question, and goes on once its answer has been seen.
import { keep, kept } from "../core/browser-history.js";
import { h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { needStyle } from "../core/lazy.js";
import { navigate } from "../core/router.js";
import { answerNote, questionNote } from "./notes.js";
import { dealDrill } from "./start.js";

needStyle(new URL("./drill.css", import.meta.url));
needStyle(new URL("../coach/advice.css", import.meta.url));

/** @typedef {import("../table/addons.js").Table} Table */

/** Whether each answer was right, by ply. A reload must not ask again. */
const answers = () => /** @type {Record<number, boolean>} */ (kept("drill") ?? {});

function tally() {
  const given = Object.values(answers());
  const figures = { right: given.filter(Boolean).length, asked: given.length };
  return h("p.drill-tally", given.length > 0 ? t("drill.tally", figures) : t("drill.none"));
}

/** @param {Table} table */
function addEnding(table) {
  const { rules, opponents } = table.state.table;
  const wish = { rules, opponents: opponents.filter((id) => id !== null) };
  table.setSummaryKicker(() => t("drill.title"));
  table.setSummaryRow(tally);
  table.addSummaryButton({
    name: "leave-drill",
    label: () => t("drill.leave"),
    onPress: () => navigate("/learn", { replace: true }),
  });
  table.addSummaryButton({
    name: "next",
    label: () => t("table.do.next"),
    primary: true,
    onPress: () => dealDrill(wish, table.signal, { replace: true }),
  });
}

/** @param {Table} table */
export function attach(table) {
  let looked = -1;
  /** Draws what is on the note, in a new language too. @type {(() => void) | null} */
  let draw = null;

  /** @type {(note: (() => import("../table/addons.js").Note) | null) => void} */
  function write(note) {
    draw = note && (() => table.note(note()));
    table.note(note?.() ?? null);
  }

  /** @type {<Result>(work: () => Promise<Result>) => Promise<Result>} */
  function holding(work) {
    const release = table.hold();
    return work().finally(release);
  }

  /** @param {number} ply */
  async function ask(ply) {
    const request = { table: table.id, ply };
    const question = await holding(() => table.call("GetDrillQuestion", request, table.signal));
    if (!question) return;
    // A finished trick is gathered first, or it would be unclear whether it counts.
    table.restrict([]);
    await table.untilStill();
    table.restrict(null);
    if (table.state.game.history.length === ply) await holding(() => put(question, ply));
  }

  /** @type {(question: import("../protocol.js").DrillQuestion, ply: number) => Promise<void>} */
  async function put(question, ply) {
    const { state } = table;
    table.highlight(question.card ? [question.card] : null);
    /** @type {number} */
    const given = await new Promise((answer) => write(() => questionNote(question, state, answer)));
    keep("drill", { ...answers(), [ply]: given === question.answer });
    await new Promise((done) => write(() => answerNote(question, state, given, () => done(null))));
    table.highlight(null);
    write(null);
  }

  table.forbidAutoPlay();
  addEnding(table);
  table.onShow(({ game, finishing }) => {
    const ply = game.history.length;
    if (ply === looked) return draw?.();
    looked = ply;
    if (game.phase !== "play" || game.legal.length === 0 || finishing || ply in answers()) return;
    ask(ply).catch((error) => table.signal.aborted || complain(error));
  });
}
