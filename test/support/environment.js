// Jest's Node environment, with what is slow to set up for every test file kept for the whole worker instead.
const { TestEnvironment } = require("jest-environment-node");
const { disableAsyncStorages, watchAsyncStorages } = require("./async-hooks");
const { compileModulesOnce, makeNextSandboxPlain } = require("./quick-sandbox");

/** Jest does not say which file is a worker's last, so what it keeps is closed if no other starts within this time. */
const LINGERING = 250;

/** A page lives for a second or two, which is too short to repay optimising its code or collecting its garbage. */
const V8_FLAGS = [
  "--invocation-count-for-maglev=5000",
  "--invocation-count-for-turbofan=50000",
  "--no-flush-bytecode",
  "--single-threaded-gc",
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
  "--initial-old-space-size=512",
];

/** Promises of things that have a `close` method, by name. */
const kept = new Map();
let closing;

/** What test files find in the global `worker`. Nothing here is loaded before a file asks for it. */
const worker = {
  jsdom: () => require("jsdom"),
  realm: () => require("./realm"),
  browser: () => worker.keep("browser", () => require("../../scripts/lib/chromium").launchChromium(V8_FLAGS)),
  /** Gives what `open` gave the first file that asked for this name. */
  keep(name, open) {
    if (!kept.has(name)) kept.set(name, open());
    return kept.get(name);
  },
};

/** What failed to open has been reported to the test that asked for it, and is left out. */
async function opened(promises) {
  return (await Promise.allSettled(promises)).flatMap(({ value }) => value ?? []);
}

async function closeKept() {
  const promises = [...kept.values()];
  kept.clear();
  for (const thing of (await opened(promises)).reverse()) await thing.close();
}

compileModulesOnce();
watchAsyncStorages();

module.exports = class WorkerEnvironment extends TestEnvironment {
  constructor(...args) {
    makeNextSandboxPlain();
    super(...args);
    this.global.worker = worker;
    clearTimeout(closing);
  }

  /** Playwright notes the stack at every call, in an error without a message. Mapping those to sources is slow. */
  async setup() {
    await super.setup();
    const mapStack = Error.prepareStackTrace;
    Error.prepareStackTrace = (error, frames) =>
      error.message ? mapStack(error, frames) : ["Error", ...frames].join("\n    at ");
  }

  /** Jest can then not tell which test an uncaught error came from, so it fails the whole file. */
  handleTestEvent({ name }) {
    if (name === "test_fn_start") disableAsyncStorages();
  }

  async teardown() {
    await super.teardown();
    if (kept.size === 0) return;
    const [[browser], things] = [await opened([kept.get("browser")]), await opened(kept.values())];
    const leftOpen = browser?.contexts().filter((context) => !things.includes(context)) ?? [];
    await Promise.all(leftOpen.map((context) => context.close()));
    closing = setTimeout(closeKept, LINGERING);
  }
};
