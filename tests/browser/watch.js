// Loaded before the page's own scripts, in browsers whose drivers do not report errors.

function remember(problem) {
  const known = JSON.parse(sessionStorage.errors ?? "[]");
  sessionStorage.errors = JSON.stringify([...known, `${problem} ${problem?.stack ?? ""}`.trim()]);
}

// A file that fails to load tells only its own element, hence the capture.
addEventListener(
  "error",
  ({ error, message, target }) => {
    // Firefox fails the preload of a module that it has. One that is missing also fails its import.
    if (target.rel !== "modulepreload") remember(error ?? message ?? target.outerHTML);
  },
  true,
);
addEventListener("unhandledrejection", (event) => remember(event.reason));
addEventListener("securitypolicyviolation", (event) => remember(`Blocked: ${event.blockedURI}`));
console.error = remember;

// A driver's own scripts cannot import the page's modules.
window.Worker = class extends Worker {
  constructor(...how) {
    super(...how);
    this.addEventListener("message", ({ data }) => {
      if (data.startsWith('{"type":"ready"')) sessionStorage.started = data;
    });
  }
};

// Not "instant": each engine should run the animations.
localStorage["tysiac.settings"] ??= JSON.stringify({ speed: "fast", language: "en" });
