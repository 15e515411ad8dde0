// Runs a Python script in the Pyodide of a folder, which the script sees as /mounted.
// Usage: node run.mjs FOLDER SCRIPT_TEXT [ARGUMENT...]

/** @type {{argv: string[], exit(code: number): never, getBuiltinModule(name: string): any}} */
const process = Reflect.get(globalThis, "process");
const [folder, script, ...args] = process.argv.slice(2);
const { pathToFileURL } = process.getBuiltinModule("node:url");

const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
try {
  const pyodide = await loadPyodide({ lockFileContents });
  pyodide.mountNodeFS("/mounted", folder);
  pyodide.runPython(`import sys; sys.argv[1:] = ${JSON.stringify(args)}`);
  pyodide.runPython(script);
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
