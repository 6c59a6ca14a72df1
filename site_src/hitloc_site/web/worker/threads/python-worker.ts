// Runs the rules core. The first message starts it; each later one is a call.
import type { FromWorker, Manifest, Pinned, ToWorker } from "../protocol.ts";
import { DownloadError, download, isIntact, openFiles } from "./download.ts";
import { type CreateEither, startWithLoader } from "./fallback.ts";
import { type Interpreter, startInterpreter, takeSnapshot } from "./interpreter.ts";
import { snapshotStore } from "./snapshot.ts";

type Report = (file: Pinned, bytes: number, fetched: boolean) => void;
type Get = (file: Pinned) => Promise<Response>;

const BASE = new URL("../", import.meta.url);
// Plain http has no caches, and a browser may refuse them. Both only cost speed.
const kept = (async () => openFiles(BASE))().catch(() => null);
const BRIDGE = "hitloc_bridge";

const tell = (message: FromWorker) => postMessage(message);
const stillHere = () => tell({ kind: "busy" });

let answer: (op: string, payload: string) => Promise<string>;

self.addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "start") {
      answer = answerer(await start(data.manifest, data.recheck), data.manifest);
      tell({ kind: "ready" });
    } else {
      tell({ kind: "answer", id: data.id, answer: await answer(data.op, data.payload) });
    }
  } catch (error) {
    console.error(error);
    const tooOld = data.kind === "start" && data.recheck && isCompileError(error);
    if (error instanceof DownloadError) tell({ kind: "failed", message: error.message });
    else if (tooOld || typeof WebAssembly !== "object") tell({ kind: "unsupported" });
    else tell({ kind: "crashed" });
  }
});

/** Checked bytes that do not compile are too new for the browser. */
function isCompileError(error: unknown) {
  return error instanceof Error && error.name === "CompileError";
}

/** A first failure may be a bad copy's, so the page tries again. After that, the fallback starts. */
async function start(manifest: Manifest, recheck: boolean) {
  const report = progressReporter(Object.values(manifest.start));
  const get: Get = (file) => obtain(file, recheck, report);
  const python = await startQuickly(manifest, get, !recheck).catch((error) => {
    if (!recheck || error instanceof DownloadError || isCompileError(error)) throw error;
    console.warn(error);
    return startSlowly(manifest, (file) => obtain(file, true, stillHere));
  });
  // For the console and the tests.
  Object.assign(self, { python });
  return python;
}

async function startQuickly({ start }: Manifest, get: Get, mayRestore: boolean) {
  const compiled = get(start.wasm).then(bytesOf).then(WebAssembly.compile);
  const archives = Promise.all([get(start.stdlib).then(zipOf), get(start.core).then(zipOf)]).then(
    ([stdlib, core]) => ({ "/stdlib.zip": stdlib, "/core.zip": core }),
  );
  const paths = Object.values(start).map((file) => file.path);
  const store = snapshotStore(BASE, [import.meta.url, ...paths]);
  const snapshot = mayRestore ? store.read() : undefined;
  const booted = get(start.loader)
    .then(importModule<{ default: CreateEither }>)
    .then((loader) => startInterpreter(loader.default, compiled, archives, snapshot));
  const [python, rules] = await Promise.all([booted, get(start.rules), compiled, archives]);
  if (python.started === "afresh") {
    python.load(BRIDGE)("start", await rules.text());
    store.write(() => takeSnapshot(python.module));
  }
  return python;
}

async function startSlowly({ start, fallback }: Manifest, get: Get) {
  const files = [start.stdlib, fallback.stdlib, start.core];
  const [pyodide, loader, rules, wasm, [stdlib, more, core]] = await Promise.all([
    get(fallback.loader).then(importModule<typeof import("pyodide")>),
    get(start.loader).then(importModule<{ default: CreateEither }>),
    get(start.rules).then((response) => response.text()),
    get(start.wasm).then(bytesOf),
    Promise.all(files.map((file) => get(file).then(zipOf))),
  ]);
  const archives = { "/fallback.zip": more, "/core.zip": core };
  const python = await startWithLoader(
    pyodide.loadPyodide,
    fallback.lock,
    loader.default,
    wasm,
    stdlib,
    archives,
  );
  python.load(BRIDGE)("start", rules);
  return python;
}

/** Answers a call, having first fetched any package that its op needs. */
function answerer(python: Interpreter, { onDemand }: Manifest): typeof answer {
  const bridge = python.load(BRIDGE);
  const needs = new Map(Object.entries(onDemand));
  const packages = new Map<string, Promise<void>>();
  const install = async (file: Pinned) => {
    const path = `/${file.path.split("/").pop()}`;
    try {
      python.module.FS.writeFile(path, await zipOf(await obtain(file, true, stillHere)));
      bridge("add_packages", path);
    } catch (error) {
      packages.delete(file.path);
      throw error;
    }
  };

  return async (op, payload) => {
    try {
      for (const file of needs.get(op) ?? []) {
        if (!packages.has(file.path)) packages.set(file.path, install(file));
        await packages.get(file.path);
      }
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      return JSON.stringify({ error: { code: "unavailable", field: "", message: error.message } });
    }
    return bridge("handle", op, payload);
  };
}

/** A file from this device if it is here, else from the network. */
async function obtain(file: Pinned, recheck: boolean, report: Report) {
  const url = new URL(file.path, BASE);
  const cache = await kept;
  const copy = await cache?.match(url).catch(() => undefined);
  if (copy && (!recheck || (await isIntact(await bytesOf(copy.clone()), file)))) {
    report(file, file.size, false);
    return copy;
  }
  if (copy) await cache?.delete(url);
  const response = await download(BASE, file, (bytes) => report(file, bytes, true));
  await cache?.put(url, response.clone()).catch(() => {});
  return response;
}

/** Tells the page of each further hundredth of `files` that has arrived. */
function progressReporter(files: Pinned[]): Report {
  const arrived = new Map(files.map((file) => [file, 0]));
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let told = -1;
  return (file, bytes, fetched) => {
    arrived.set(file, bytes);
    const percent = Math.floor((100 * [...arrived.values()].reduce((a, b) => a + b)) / total);
    if (percent === told || !(fetched || percent === 100)) return;
    told = percent;
    tell({ kind: "progress", progress: percent / 100 });
  };
}

async function bytesOf(response: Response) {
  return new Uint8Array(await response.arrayBuffer());
}

/** A zip file is sent deflated as a whole. */
function zipOf(response: Response) {
  return bytesOf(new Response(response.body?.pipeThrough(new DecompressionStream("deflate"))));
}

/** Run the very bytes that were checked. */
async function importModule<Exports>(response: Response): Promise<Exports> {
  const url = URL.createObjectURL(new Blob([await response.blob()], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}
