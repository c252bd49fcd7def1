// The worker that makes a snapshot, of a Python that has seen nothing of the player's.
import { loadPython, run } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

async function make() {
  const { python, digest, loadRest } = await loadPython({ forSnapshot: true });
  await loadRest();
  run(python, "import_all");
  await keepSnapshot(digest, python);
}

// Without one, the game only starts more slowly, and the next visit tries again.
const end = () => close();
make().then(end, end);
