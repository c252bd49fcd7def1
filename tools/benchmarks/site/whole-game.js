// Plays a game on screen with player.js, opens its review, and gives the number of deals.
(async () => {
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((again) => setTimeout(again, 50));
    return document.querySelector(selector);
  };
  const start = await shown("[data-action=play]");
  const { src } = document.querySelector("script[type=module]");
  const { call } = await import(new URL("core/api.js", src).href);
  const { setSetting } = await import(new URL("core/settings/settings.js", src).href);
  setSetting("speed", "instant");
  start.click();
  await shown(".hand .card");
  const [{ id: game }] = (await call("GetHistory", {})).games;
  await globalThis.play({ table: game });
  const { deals } = await call("GetOutline", { game });
  (await shown("[data-action=review]")).click();
  for (let deal = 1; deal <= deals.length; deal++) await call("GetGrades", { game, deal });
  return deals.length;
})();
