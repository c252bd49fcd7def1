// Plays a table's first legal moves as fast as the app answers. It runs in the site's page.
// `again` is an envelope to send first. `pace` is awaited before each move, and says whether to make it.
// The result is whether the game is over.
globalThis.play = async ({ table, deals = Infinity, again = null, pace = () => true }) => {
  const { src } = document.querySelector("script[type=module]");
  const { connect } = await import(new URL("device/transport.js", src).href);
  const report = (...said) => globalThis.report?.(...said);
  const witness = ({ last, revision }) => last && report("told", revision, last.move ?? "deal");
  return new Promise((resolve, reject) => {
    const move = async ({ revision, game }) => {
      if (game.winner !== null || game.deal > deals) return resolve(game.winner !== null);
      if (game.turn !== null && game.legal.length === 0) return;
      if (!(await pace({ revision, game }))) return resolve(false);
      const [chosen] = game.legal;
      report("sent", revision + 1, chosen ?? "deal");
      line.send({ revision, command: chosen ? { type: "move", move: chosen } : { type: "next" } });
    };
    const hear = (said) => {
      witness(said);
      if (said.type === "view") move(said);
      else if (said.id === 1) report("again", again.revision + 1, said.type);
      else if (said.type === "ok") report("acknowledged", said.revision, "");
      // A table that is on screen makes forced moves by itself, and may be first.
      else if (said.reason && said.reason !== "stale") reject(new Error(said.reason));
    };
    const line = connect(table, hear, () => reject(new Error("dropped")));
    if (again) line.send({ ...again, id: 1 });
  });
};
