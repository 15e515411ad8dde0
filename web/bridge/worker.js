// Runs the engine's wheel in Pyodide. The page downloads everything and hands it over, so this
// file serves the site and the single-file game alike, and a new worker needs no network.
// It is a classic script: from file://, Chromium starts no module worker.

/** @typedef {{loader: string, glue: string, maxTouchPoints: number}} Scripts */
/** @typedef {{wasm: WebAssembly.Module | ArrayBuffer, stdlib: ArrayBuffer, wheel: ArrayBuffer}} Binaries */

/** The build writes this in. */
const PYODIDE_LOCK = JSON.parse("{{lock}}");
const WHEEL = "/klondike_engine.whl";

/** @type {Promise<any[]>} */
let modules;
/** @type {(request: string) => string} */
let handle;

/** @param {Scripts} scripts */
function importPyodide({ loader, glue, maxTouchPoints }) {
  // Pyodide's guard against a WebKit crash knows an iPad by this, which workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  // Pyodide refuses classic workers, and knows them by this.
  Object.defineProperty(self, "importScripts", { value: undefined });
  modules = Promise.all([import(loader), import(glue)]);
  return modules;
}

/** @param {Binaries} binaries */
async function boot({ wasm, stdlib, wheel }) {
  const module = wasm instanceof ArrayBuffer ? await WebAssembly.compile(wasm) : wasm;
  const [{ loadPyodide }, { default: createPyodideModule }] = await modules;
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide swallows a failure here and then waits for ever, so it is caught on the way.
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instantiated = WebAssembly.instantiate(module, imports);
      instantiated.catch(reject);
      return { module, instance: await instantiated };
    };
    loadPyodide({
      createPyodideModule,
      indexURL: "https://pyodide.invalid/",
      lockFileContents: PYODIDE_LOCK,
    }).then(resolve, reject);
  });
  pyodide.FS.writeFile(WHEEL, new Uint8Array(wheel));
  pyodide.pyimport("sys").path.insert(0, WHEEL);
  handle = pyodide.pyimport("klondike.page.protocol").start();
}

self.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (typeof data === "string") {
      postMessage(handle(data));
    } else if (data.scripts) {
      await importPyodide(data.scripts);
    } else {
      await boot(data.binaries);
      postMessage("{}");
    }
  } catch (error) {
    // Python has unwound from its own errors and can go on. Anything else may have broken it.
    const isPython = typeof data === "string" && error?.constructor.name === "PythonError";
    const text = Reflect.get(Object(error), "message") ?? JSON.stringify(error);
    postMessage(isPython ? { traceback: text } : { crashed: text.trim().split("\n").at(-1) });
  }
};
