// What a visitor does, for a browser that nothing else drives. It needs player.js.
// Each step must work on the last release too.
{
  const pause = (ms) => new Promise((again) => setTimeout(again, ms));
  const shown = async (selector) => {
    const find = () => document.querySelector(`main:not([inert]) ${selector}`);
    while (!find()) await pause(20);
    return find();
  };
  const ours = (name) =>
    import(new URL(name, document.querySelector("script[type=module]").src).href);
  const call = async (...request) => (await ours("core/api.js")).call(...request);
  const newest = async () => (await call("GetHistory", {})).games[0].id;
  const seconds = () => performance.now() / 1000;
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  if (location.host) localStorage["tysiac.offered_home_screen"] = 1;

  globalThis.visitor = {
    tasks,
    /** Presses a button of the first screen as soon as it is there. */
    async sitDown(button) {
      const found = await shown(button);
      const screen = seconds();
      found.click();
      await shown(".hand .card");
      const cards = seconds();
      await call("GetReady", {});
      return { began: performance.timeOrigin / 1000, screen, cards, engine: seconds() };
    },

    /** Leaves the game in a later deal, once the site is stored. */
    async playOn(deals) {
      await globalThis.play({ table: await newest(), deals });
      await navigator.serviceWorker.ready;
      await pause(9000);
    },

    /** Plays a game on screen, opens its review, and gives the number of deals. */
    async wholeGame() {
      const start = await shown("[data-action=play]");
      (await ours("core/settings/settings.js")).setSetting("speed", "instant");
      start.click();
      await shown(".hand .card");
      const game = await newest();
      await globalThis.play({ table: game });
      const { deals } = await call("GetOutline", { game });
      (await shown("[data-action=review]")).click();
      for (let deal = 1; deal <= deals.length; deal++) await call("GetGrades", { game, deal });
      return deals.length;
    },
  };
}
