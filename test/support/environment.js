// Jest's Node environment, with what is slow to set up for every test file kept for the whole worker instead.
const { TestEnvironment } = require("jest-environment-node");
const { disableAsyncStorages, watchAsyncStorages } = require("./async-hooks");
const { compileModulesOnce, makeNextSandboxPlain } = require("./quick-sandbox");

/** Jest does not say which file is a worker's last, so the browser closes if no other starts within this time. */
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

let browser, closing;

/** What test files find in the global `worker`. Nothing here is loaded before a file asks for it. */
const worker = {
  jsdom: () => require("jsdom"),
  browser: () => (browser ??= require("../../scripts/lib/chromium").launchChromium(V8_FLAGS)),
};

function closeBrowser() {
  // A launch that failed has been reported to the test that asked for it.
  browser?.then(
    (launched) => launched.close(),
    () => {},
  );
  browser = undefined;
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
    if (!browser) return;
    const contexts = await browser.then(
      (launched) => launched.contexts(),
      () => [],
    );
    await Promise.all(contexts.map((context) => context.close()));
    closing = setTimeout(closeBrowser, LINGERING);
  }
};
