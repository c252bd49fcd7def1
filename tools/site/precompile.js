// Runs precompile.py in Pyodide, and prints the archive: node precompile.js SOURCES FILE...
import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const [root, ...names] = process.argv.slice(2);
const python = await loadPyodide({ stdout: console.error });
python.FS.mkdir("/src");
python.FS.mount(python.FS.filesystems.NODEFS, { root }, "/src");
python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
try {
  process.stdout.write(
    python.globals
      .get("archive")(...names)
      .toJs(),
  );
} catch (error) {
  // Node would print the whole of Pyodide's one line of source.
  console.error(error.message);
  process.exitCode = 1;
}
