// Runs precompile.py in Pyodide: node precompile.js SOURCES OUT FILE...
import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const [sources, out, ...names] = process.argv.slice(2);
const beside = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
// Node would print the whole of Pyodide's one line of source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
const python = await loadPyodide({
  // It starts as it will on the site, so that it imports the same modules.
  async fsInit(files, { sitePackages }) {
    files.writeFile(`${sitePackages}/sitecustomize.py`, beside("sitecustomize.py"));
    for (const folder of ["/engine", "/src", "/out"]) files.mkdir(folder);
  },
});
python.FS.mount(python.FS.filesystems.NODEFS, { root: sources }, "/src");
python.FS.mount(python.FS.filesystems.NODEFS, { root: out }, "/out");
python.runPython(beside("precompile.py"));
python.globals.get("pack_all")(...names);
