// Runs precompile.py in Pyodide, and saves the archive that it makes.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } }); // so that builds are the same
python.runPython(readFileSync("precompile.py", "utf8"));
writeFileSync("precompiled.zip", python.FS.readFile("precompiled.zip"));
