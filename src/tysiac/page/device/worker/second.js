// The worker for jobs that take seconds, such as reviews, so that they hold up no move.
import { loadPython } from "./python.js";

const started = loadPython().then(async ({ python, loadRest }) => {
  await loadRest();
  return python.pyimport("tysiac.device.workers");
});

addEventListener(
  "message",
  async ({ data: { job } }) => job && postMessage((await started).work(job)),
);
