// The worker that makes a snapshot, of a Python that has seen nothing of the player's.
import { loadPython, run } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

async function make() {
  const { python, digest, loadRest } = await loadPython({ forSnapshot: true });
  await loadRest();
  run(python, "import_all");
  await keepSnapshot(digest, python);
}

// Without one, the game only starts more slowly.
make()
  .catch((error) => console.warn("No snapshot was kept.", error))
  .then(() => close());
