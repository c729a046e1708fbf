// @ts-check
// Runs packing.py in Pyodide. The working folder holds it, and all that it reads and writes.

import { loadPyodide } from "pyodide";

// The same source gives the same bytes, and tracebacks keep their lines but not their columns.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/build", ".");
python.runPython(`
import runpy, pathlib
runpy.run_path("/build/packing.py")["write_packs"](pathlib.Path("/build"))
`);
