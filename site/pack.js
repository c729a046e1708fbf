// @ts-check
// Runs packing.py in Pyodide. The working folder holds it, `packages/` and `out/`.

import { loadPyodide } from "pyodide";

// The same source gives the same bytes, and tracebacks keep their lines but not their columns.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/build", ".");
python.runPython(`
import runpy, pathlib
build = pathlib.Path("/build")
runpy.run_path(str(build / "packing.py"))["write_packs"](build / "packages", build / "out")
`);
