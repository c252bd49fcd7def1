import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./support.js";

const { setSetting } = await load("core/settings/settings.js");
const { CAST } = await load("opponents/cast.js");
const { chooseOpponent, chosenOpponents } = await load("opponents/chosen.js");
const { letOpponentsTalk } = await load("opponents/talk.js");

const IDS = Object.keys(CAST);

test("a first game is against Zofia and Marek, and an earlier level gives its neighbours", () => {
  assert.deepEqual(chosenOpponents(3), ["club", "hasty"]);
  setSetting("level", "beginner");
  assert.deepEqual(chosenOpponents(4), IDS.slice(0, 3));
  setSetting("level", "expert");
  const at = IDS.indexOf("expert");
  assert.deepEqual(chosenOpponents(3), ["expert", IDS[at - 1]]);
});

test("nobody sits twice, and a stored choice that cannot be used is made good", () => {
  setSetting("opponents", "master gambler careful");
  chooseOpponent(0, "careful");
  assert.deepEqual(chosenOpponents(4), ["careful", "gambler", "master"]);
  assert.deepEqual(chosenOpponents(2), ["careful"]);
  setSetting("opponents", "gambler ghost gambler");
  assert.deepEqual(chosenOpponents(3), ["gambler", "expert"]);
});

/** Reading anything but these fields fails, so no remark can depend on a hand or on open cards. */
const only = (fields) =>
  new Proxy(fields, {
    get: (known, name) => (name in known ? known[name] : assert.fail(`${name} was read`)),
  });

const row = (number, changes) => ({
  ...{ number, ending: "played", made: true, bidder: 1, winner: null, marriages: [0, 0, 0] },
  ...changes,
});

function shown({ earlier = [], result, move = "9S", seat = 1, marriages = [], ...table } = {}) {
  const seats = [{ kind: "human" }, { kind: "computer" }, { kind: "human" }];
  const deal = earlier.length + 1;
  return {
    table: only({ id: "abc", seats, opponents: [null, "hasty", "club"], ...table }),
    last: { type: "move", seat, move },
    game: only({ deal, marriages }),
    sheet: result ? [...earlier, row(deal, result)] : earlier,
    summary: result ? only({ number: deal }) : null,
  };
}

/** What is said as the player sits down to the first state, and is then shown the others. */
function heard(first, ...others) {
  const said = [];
  let show;
  letOpponentsTalk({
    state: { revision: 0 },
    onShow: (listener) => (show = listener),
    say: (seat, text) => said.push(`${seat} ${text}`),
    quote: (text) => said.push(text?.() ?? null),
  });
  for (const [revision, state] of [first, ...others].entries()) {
    show(only({ ...state, revision }));
    show(only({ ...state, revision })); // As in a new language.
  }
  return said;
}

const hearts = { seat: 1, suit: "H" };
const marriage = (changes) => shown({ move: "marriage QH", marriages: [hearts], ...changes });
const deals = (count, changes) => Array.from({ length: count }, (_, n) => row(n + 1, changes));

test("an opponent speaks at one marriage in three, in each line by turns", () => {
  const married = { marriages: [0, 100, 0] };
  const said = [0, 1, 2, 3, 6].map((n) => heard(shown(), marriage({ earlier: deals(n, married) })));
  const [one, other] = [["1 Marriage! Who’s next?"], ["1 Why wait?"]];
  assert.deepEqual(said, [one, [], [], other, one]);
});

test("every other miss and a win are quoted until the next deal", () => {
  const miss = (n) => shown({ earlier: deals(n, { made: false }), result: { made: false } });
  assert.deepEqual(heard(shown(), miss(0), shown()), ["Marek: Never mind. Next deal!", null]);
  assert.deepEqual(heard(shown(), miss(1)), []);
  assert.deepEqual(heard(shown(), miss(2)), ["Marek: I rushed it."]);
  const win = shown({ result: { winner: 1 } });
  assert.deepEqual(heard(shown(), win), ["Marek: Done! Another, quickly?"]);
});

test("nothing is said for a person, for a mere level, or on any other occasion", () => {
  const silent = [
    marriage({ seat: 2, marriages: [{ seat: 2, suit: "H" }] }),
    marriage({ opponents: [] }),
    marriage({ marriages: [{ seat: 1, suit: null }] }),
    marriage({ marriages: [{ seat: 1, suit: "S" }, hearts] }),
    marriage({ move: "KH" }),
    shown({ result: { made: true } }),
    shown({ result: { made: false, ending: "conceded" } }),
    shown({ result: { made: false, winner: 0 } }),
  ];
  assert.deepEqual(heard(shown(), ...silent), []);
});

test("nothing is said again after a reload, or once the setting is off", () => {
  assert.deepEqual(heard(marriage()), []);
  setSetting("talk", false);
  assert.deepEqual(heard(shown(), marriage()), []);
});
