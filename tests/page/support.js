// The little of a browser that the page's pure modules touch, in English. Import it first.
import { readdirSync, readFileSync } from "node:fs";

const ENGLISH = new URL("../../src/tysiac/language/en/", import.meta.url);
const areas = readdirSync(ENGLISH).map((name) => JSON.parse(readFileSync(new URL(name, ENGLISH))));

Object.assign(globalThis, {
  document: { documentElement: { dataset: {} }, hidden: false },
  addEventListener() {},
  MutationObserver: class {
    observe() {}
  },
  fetch: async () => Response.json(Object.assign({}, ...areas)),
  reportError(error) {
    throw error;
  },
});

/** One of the page's modules. */
export const load = (path) => import(`../../src/tysiac/page/${path}`);

await (await load("core/i18n.js")).loadLanguage("en");

/** Messages of a test's own, so that it does not depend on how the real ones are worded. */
export async function addMessages(messages) {
  Object.assign(await (await load("core/i18n.js")).catalogueOf("en"), messages);
}

export const cards = (text) => text.split(" ");
