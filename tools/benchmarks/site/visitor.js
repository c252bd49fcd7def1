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
  /** Since this was last asked. The browser reports none under 50 ms. */
  const longest = () => Math.max(0, ...tasks.splice(0).map(({ duration }) => duration));
  if (location.host) localStorage["tysiac.offered_home_screen"] = 1;

  globalThis.visitor = {
    /** Presses a button of the first screen as soon as it is there. */
    async sitDown(button) {
      const found = await shown(button);
      const screen = seconds();
      found.click();
      await shown(".hand .card");
      const cards = seconds();
      await call("GetReady", {});
      const engine = seconds();
      return { began: performance.timeOrigin / 1000, screen, cards, engine, task: longest() };
    },

    /** Until the site is stored, and has had time for whatever it then does. */
    async untilStored() {
      await navigator.serviceWorker.ready;
      await pause(6000);
    },

    /** Leaves the game in a later deal. */
    async playOn(deals) {
      await globalThis.play({ table: await newest(), deals });
      await this.untilStored();
    },

    /** Plays the rest of a deal at the usual speed, and gives the page's longest task. */
    async playDeal() {
      const table = await shown(".table[data-ready]");
      const waits = (revision) => !("ready" in table.dataset) || table.dataset.revision < revision;
      const game = await newest();
      longest();
      await globalThis.play({
        table: game,
        async pace({ revision, game }) {
          while (waits(revision)) await pause(50);
          return game.phase !== "over";
        },
      });
      await shown(".summary");
      await pause(2000);
      return longest();
    },

    read: () => pause(30_000),

    /** Plays a game on screen, opens its review, and gives the number of deals. */
    async wholeGame() {
      await shown("[data-action=play]");
      (await ours("core/settings/settings.js")).setSetting("speed", "instant");
      (await shown("[data-action=play]")).click();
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
