// Runs the Python package off the page's thread. The build puts this beside the parts that it loads.

const worker = /** @type {any} */ (self);
const fetchFile = fetch.bind(self);
/** Where the page keeps each file that an earlier worker fetched. @type {Record<string, string>} */
const copies = JSON.parse(worker.name || "{}");

/** The page gets a copy of each file, so that it can start the engine again with no network.
 * @param {string} file @param {RequestInit} [options] */
async function download(file, options) {
  if (copies[file]) return fetchFile(copies[file]);
  const response = await fetchFile(file, options);
  if (response.ok) {
    response.clone().blob().then((copy) => worker.postMessage({ file, copy }), giveUp);
  }
  return response;
}

// The layouts must get our `run_dot`, so it is replaced before they are imported.
const START = `
import sys
sys.path.append("/engine")
from gametree.drawing.layouts import graphviz
graphviz.run_dot = run_dot
from gametree.studio.answers import answer
answer`;

/**
 * Starts to fetch every part. The build has compressed them, as many hosts would not.
 * @param {Record<string, {file: string, size: number}>} parts
 * @returns {Record<string, Promise<Response>>}
 */
function fetchAll(parts) {
  const total = Object.values(parts).reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  /** @param {string} name */
  async function unpacked(name) {
    const { body, ok, status } = await download(parts[name].file);
    if (!ok || !body) throw new Error(`the server answered ${status} for ${parts[name].file}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        worker.postMessage({ loaded: (loaded += chunk.length) / total });
        onward.enqueue(chunk);
      },
    });
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    const bytes = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    // Read at once, or a part that is not needed yet would hold up its download.
    return new Response(await new Response(bytes).blob(), { headers: { "Content-Type": type } });
  }
  return Object.fromEntries(Object.keys(parts).map((name) => [name, unpacked(name)]));
}

/** @param {Promise<Response>} part */
async function moduleOf(part) {
  return import(URL.createObjectURL(await (await part).blob()));
}

/** @returns {Promise<(request: string) => string>} */
async function start() {
  const parts = await (await download("parts.json", { cache: "no-cache" })).json();
  if (!Object.keys(parts).length) throw "absent";
  const fetched = fetchAll(parts);
  // Pyodide fetches its own files, by their usual names.
  worker.fetch = (/** @type {URL} */ address) => fetched[String(address).replace(/.*\//, "")];
  const [python, viz, archive] = await Promise.all([
    startPython(fetched),
    moduleOf(fetched["viz.js"]).then((module) => module.instance()),
    fetched["gametree.zip"].then((part) => part.arrayBuffer()),
    download("worker.js", { cache: "force-cache" }), // only for its copy
    ...Object.values(fetched), // so that any failed download is reported
  ]);
  python.unpackArchive(archive, "zip", { extractDir: "/engine" }); // apart from the reader's code
  python.globals.set("run_dot", (/** @type {string} */ source) => {
    return viz.renderString(source, { format: "plain" });
  });
  return python.runPython(START);
}

/** @param {Record<string, Promise<Response>>} fetched */
async function startPython(fetched) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    moduleOf(fetched["pyodide.mjs"]),
    moduleOf(fetched["pyodide.asm.mjs"]),
  ]);
  const indexURL = `${location.origin}/`; // any will do, as `fetch` goes by the file's name
  return loadPyodide({ indexURL, createPyodideModule, jsglobals: {} });
}

/** @param {unknown} cause */
function giveUp(cause) {
  worker.postMessage({ failure: String(cause) });
}

// Pyodide only warns when its WebAssembly does not load, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
/** @type {typeof instantiate} */
WebAssembly.instantiateStreaming = (source, imports) => {
  const result = instantiate(source, imports);
  result.catch(giveUp);
  return result;
};

start().then((answer) => {
  addEventListener("message", ({ data: request }) => {
    try {
      worker.postMessage({ answer: answer(request) });
    } catch (error) {
      worker.postMessage({ crash: String(error).trim().split("\n").at(-1) });
    }
  });
  worker.postMessage({ ready: true });
}, giveUp);
