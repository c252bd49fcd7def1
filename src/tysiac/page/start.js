// Starts the modules that index.html names, or says that this browser is too old for them. It has
// to run in such a browser, so it is a classic script in the JavaScript of 2009.
// biome-ignore-all lint: it would ask for newer JavaScript
(function () {
  var here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** The oldest that have all of the features below, and the site's WebAssembly. */
  var OLDEST = "Chrome 110, Firefox 121, Safari 16.4 (iOS 16.4)";
  var STYLES = ["selector(:has(a))", "(height: 1dvh)", "(container-type: size)"];
  var METHODS = ["with", "toReversed", "toSpliced"];

  /** @param {string} style */
  function hasStyle(style) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(style));
  }

  /** @param {string} method */
  function hasMethod(method) {
    return method in Array.prototype;
  }

  /** @type {(tag: string, text: string) => HTMLElement} */
  function element(tag, text) {
    var made = document.createElement(tag);
    made.textContent = text;
    return made;
  }

  /** In the first of these languages that has a catalogue. @type {(key: string, tags: string[]) => void} */
  function say(key, tags) {
    if (tags.length === 0) return;
    var language = tags[0].toLowerCase().replace(/-.*/, "");
    var request = new XMLHttpRequest();
    request.open("GET", here.replace(/static\/start\.js$/, "messages/" + language + ".json"));
    request.responseType = "json";
    request.onloadend = function () {
      var messages = request.response;
      if (!messages || !messages[key]) return say(key, tags.slice(1));
      var panel = element("section", "");
      panel.className = "failure panel cut";
      panel.appendChild(element("h1", messages["app.name"]));
      panel.appendChild(element("p", messages[key].replace("{browsers}", OLDEST)));
      var main = /** @type {HTMLElement} */ (document.querySelector("main"));
      main.textContent = "";
      main.appendChild(panel);
      document.documentElement.lang = language;
    };
    request.send();
  }

  var languages = (navigator.languages || [navigator.language]).concat("en");
  if (!STYLES.every(hasStyle) || !METHODS.every(hasMethod)) {
    say("app.old_browser", languages);
    return;
  }
  document.querySelectorAll("link[rel=modulepreload]").forEach(function (link) {
    var script = document.createElement("script");
    script.type = "module";
    script.async = false;
    script.src = /** @type {HTMLLinkElement} */ (link).href;
    script.onerror = say.bind(null, "app.offline", languages);
    document.head.appendChild(script);
  });
})();
