// Windows in Node take turns with a realm, and must be as separate as a browser's.
const { JSDOM } = worker.jsdom();
const { Realm } = worker.realm();

const open = [];
afterEach(() => open.splice(0).forEach((realm) => realm.release()));

function openWindow() {
  const { window } = new JSDOM("");
  const realm = Realm.for(window);
  open.push(realm);
  const run = (text) => realm.run(`test:${text}`, () => text);
  const valueOf = (expression) => (run(`window.result = ${expression}`), window.result);
  return { window, realm, run, valueOf };
}

const MEDDLING = `
  var declared = 1;
  undeclared = 2;
  (function () { this.throughThis = 3; })();
  Function.added = 4;
  Error.prototype.added = 5;
  Math.abs = () => 6;
  delete Array.prototype.at;`;

const TRACES = `[
  typeof declared, typeof undeclared, typeof throughThis, typeof Function.added, typeof new Error().added,
  Math.abs(-1), typeof [].at,
].join()`;

const NO_TRACES = "undefined,undefined,undefined,undefined,undefined,1,function";

test("what a script does to globals and built-in objects shows in its window, and in no other that is open", () => {
  const [mine, theirs] = [openWindow(), openWindow()];
  mine.run(MEDDLING);
  expect(mine.valueOf(TRACES)).toBe("number,number,number,number,number,6,undefined");
  expect([mine.window.declared, theirs.valueOf(TRACES)]).toEqual([1, NO_TRACES]);
});

test("nor does it show in the next window to have the realm", () => {
  const first = openWindow();
  first.run(MEDDLING);
  first.realm.release();
  const next = openWindow();
  expect([next.realm === first.realm, next.valueOf(TRACES)]).toEqual([true, NO_TRACES]);
});

test("a function that outlives its window still sees that window", () => {
  const first = openWindow();
  first.run("var who = 'first'; window.ask = () => who;");
  first.realm.release();
  openWindow().run("var who = 'next';");
  expect(first.window.ask()).toBe("first");
});

test("a script has its window's globals and none of Node's", () => {
  const { valueOf } = openWindow();
  const checks = [
    "globalThis === window && this === window && self.document === document",
    "[] instanceof window.Array && new DOMException() instanceof Error",
    "typeof process + typeof Buffer + typeof setImmediate === 'undefined'.repeat(3)",
  ];
  expect(checks.filter((check) => !valueOf(check))).toEqual([]);
});

test("a strict script is strict", () => {
  expect(() => openWindow().run('"use strict"; misspelt = 1;')).toThrow("misspelt is not defined");
});
