import { loadPyodide } from "pyodide";

const indexURL = new URL("../runtime/", import.meta.url).href;
const ready = (async () => {
  const [pyodide, core, rules] = await Promise.all([
    loadPyodide({ indexURL }),
    fetch(`${indexURL}core.zip`).then((response) => response.arrayBuffer()),
    fetch(`${indexURL}rules.json`).then((response) => response.text()),
  ]);
  pyodide.FS.writeFile("/core.zip", new Uint8Array(core));
  pyodide.globals.set("rules", rules);
  const handle = pyodide.runPython(`
import json, sys
sys.path.insert(0, "/core.zip")
from hitloc_core.service import Service
service = Service(json.loads(rules))
lambda op, payload: json.dumps(service.handle(op, json.loads(payload)))
`);
  postMessage({ status: { state: "ready", progress: 1, message: "" } });
  return handle;
})();
ready.catch((error) => {
  postMessage({ status: { state: "failed", progress: 0, message: String(error) } });
});

onmessage = async ({ data }) => {
  postMessage({ id: data.id, answer: (await ready)(data.op, data.payload) });
};
