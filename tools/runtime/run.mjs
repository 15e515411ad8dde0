// Runs a Python script in the Pyodide of a folder, which the script sees as /mounted.
// Usage: node run.mjs FOLDER LOCK_FILE_TEXT SCRIPT_TEXT [ARGUMENT...]

/** @type {{argv: string[], exit(code: number): never, getBuiltinModule(name: string): any}} */
const process = Reflect.get(globalThis, "process");
const [folder, lockFileContents, script, ...args] = process.argv.slice(2);
const { pathToFileURL } = process.getBuiltinModule("node:url");

const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
try {
  // Bytecode is a good deal smaller without columns. Tracebacks keep their line numbers.
  const pyodide = await loadPyodide({ lockFileContents, env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/mounted", folder);
  const { exec, dict } = pyodide.pyimport("builtins");
  exec(`import sys; sys.argv[1:] = ${JSON.stringify(args)}\n${script}`, dict());
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
