// Before Node 24, an AsyncLocalStorage that has been used slows every promise in the process until it is disabled.
// Jest leaves one behind for each test file, and Playwright has another.
const { AsyncLocalStorage } = require("node:async_hooks");

const inUse = new Set();

/** Node has no list of them, so each is noted as it is used. */
function watchAsyncStorages() {
  const { run } = AsyncLocalStorage.prototype;
  AsyncLocalStorage.prototype.run = function (...args) {
    inUse.add(this);
    return run.apply(this, args);
  };
}

/** Each starts again when it is next used. */
function disableAsyncStorages() {
  for (const storage of inUse) storage.disable();
  inUse.clear();
}

module.exports = { disableAsyncStorages, watchAsyncStorages };
