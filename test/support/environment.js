// Jest's Node environment, with what is slow to set up for every test file kept for the whole worker instead.
const { TestEnvironment } = require("jest-environment-node");
const { disableAsyncStorages, watchAsyncStorages } = require("./async-hooks");
const { compileModulesOnce, makeNextSandboxPlain } = require("./quick-sandbox");

/** Jest does not say which file is a worker's last, so the browser closes if no other starts within this time. */
const LINGERING = 250;

let browser, closing;

/** What test files find in the global `worker`. Nothing here is loaded before a file asks for it. */
const worker = {
  jsdom: () => require("jsdom"),
  browser: () => (browser ??= require("../../scripts/lib/chromium").launchChromium()),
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
