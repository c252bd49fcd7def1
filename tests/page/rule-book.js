// The app's own description of the rules, given to the page. PYTHON names a Python that has Tysiąc.
import { execFileSync } from "node:child_process";
import { load } from "./support.js";

const PRINT = `
import json
from tysiac.protocol.rule_book import rule_book
print(json.dumps(rule_book()))`;

export const book = {
  ...JSON.parse(execFileSync(process.env.PYTHON ?? "python", ["-c", PRINT])),
  sets: [],
};
await (await load("core/rule-book.js")).loadRuleBook(book);

export const preset = (name, changes) => ({ ...book.presets[name], ...changes });
