// Realms for the scripts of jsdom windows. A realm serves one window at a time, and then the next. With a new realm
// for each window, V8 would learn the same scripts from scratch every time.
const vm = require("node:vm");

/** The most that are kept for reuse: enough for eight players and one who watches. */
const MOST_KEPT = 9;

const globalNamesOf = (context) => vm.runInContext("Object.getOwnPropertyNames(globalThis)", context);

const STANDARD_NAMES = globalNamesOf(vm.createContext());

/** JavaScript's constructors and namespaces, such as `Array` and `Math`. */
const BUILT_INS = STANDARD_NAMES.filter(
  (name) => /^[A-Z]/.test(name) && Object(globalThis[name]) === globalThis[name],
);

/** A script's globals are declared before its first statement runs, so it need not run to show them. */
function globalsDeclaredBy(text, filename) {
  const context = vm.createContext();
  const script = new vm.Script(`throw 0;${text}`, { filename });
  try {
    script.runInContext(context);
  } catch {
    // That is the `throw` above.
  }
  return globalNamesOf(context).filter((name) => !STANDARD_NAMES.includes(name));
}

/** Wraps a script in a function that takes `this` as the global scope. */
function compile(text, filename) {
  const declared = globalsDeclaredBy(text, filename);
  // Only inside a function does "use strict" hold, and only outside one does `var` reach the window.
  // Our own scripts declare no globals, and those of office.js are not strict.
  const [before, after] = declared.length > 0 ? ["", ""] : ["(() => {", "})()"];
  // Looking a name up in a window is slow, and a constant of the same name and value is not.
  const constants = `const { ${BUILT_INS}, undefined, window, document } = this;`;
  const start = `(function () { with (this) { ${constants} ${before}`;
  const script = new vm.Script(`${start}${text}\n${after} } })`, { filename, columnOffset: -start.length });
  return { declared, script };
}

const compiled = new Map();
const kept = [];

class Realm {
  #context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  #global = vm.runInContext("globalThis", this.#context);
  /** The objects that pass from window to window, each with the properties that it began with. */
  #shared = [this.#global, ...BUILT_INS.flatMap((name) => [this.#global[name], this.#global[name].prototype])]
    .filter(Boolean)
    .map((object) => [object, Object.getOwnPropertyDescriptors(object)]);
  #functions = new Map();
  #window;

  /** Gives a realm to a window that jsdom made without `runScripts`. The first realms have learnt the most. */
  static for(window) {
    const realm = kept.find((realm) => !realm.#window) ?? new Realm();
    if (kept.length < MOST_KEPT && !kept.includes(realm)) kept.push(realm);
    realm.#window = window;
    for (const name of BUILT_INS) window[name] = realm.#global[name];
    window.globalThis = window;
    Object.setPrototypeOf(window.DOMException.prototype, window.Error.prototype);
    return realm;
  }

  /** Runs the script at an address in the window. `read` gives its text, and is called once for each address. */
  run(url, read) {
    if (!compiled.has(url)) compiled.set(url, compile(read(url), url));
    const { declared, script } = compiled.get(url);
    if (!this.#functions.has(url)) this.#functions.set(url, script.runInContext(this.#context));
    for (const name of declared) if (!(name in this.#window)) this.#window[name] = undefined;
    this.#functions.get(url).call(this.#window);
  }

  /** Frees the realm, and undoes what the window did to it. office.js adds to `Function` and `Error`, for one. */
  release() {
    for (const [object, descriptors] of this.#shared) {
      // Deleting what was added would make V8 throw away the code that it has optimised.
      for (const key of Reflect.ownKeys(object))
        if (!Object.hasOwn(descriptors, key)) object[key] = undefined;
      for (const key of Reflect.ownKeys(descriptors)) {
        const [first, now] = [descriptors[key], Object.getOwnPropertyDescriptor(object, key)];
        if (!now || !Object.is(now.value, first.value) || now.get !== first.get)
          Object.defineProperty(object, key, first);
      }
    }
    this.#window = undefined;
  }
}

module.exports = { Realm };
