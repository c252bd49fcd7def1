// Loaded before the page's own scripts, in browsers whose drivers do not report errors.

function remember(problem) {
  const known = JSON.parse(sessionStorage.errors ?? "[]");
  sessionStorage.errors = JSON.stringify([...known, `${problem} ${problem?.stack ?? ""}`.trim()]);
}

// A file that fails to load tells only its own element, hence the capture.
addEventListener(
  "error",
  ({ error, message, target }) => remember(error ?? message ?? target.outerHTML),
  true,
);
addEventListener("unhandledrejection", (event) => remember(event.reason));
addEventListener("securitypolicyviolation", (event) => remember(`Blocked: ${event.blockedURI}`));
console.error = remember;

// Not "instant": each engine should run the animations.
localStorage["tysiac.settings"] ??= JSON.stringify({ speed: "fast", language: "en" });
