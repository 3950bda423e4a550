const os = require("node:os");
const path = require("node:path");

const root = path.join(__dirname, "..");

/** A worker and its browser. */
const WORKER_MEMORY = 2 * 2 ** 30;

module.exports = {
  rootDir: root,
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  testTimeout: 120_000,
  testSequencer: "<rootDir>/scripts/lib/test-order.js",
  maxWorkers: Math.max(1, Math.min(os.availableParallelism(), Math.floor(os.totalmem() / WORKER_MEMORY))),
  // A worker with a large heap can need more than the usual half second to exit.
  workerGracefulExitTimeout: 5000,
  testEnvironment: "<rootDir>/test/support/environment.js",
  // The clean-up works through the proxy that test/support/quick-sandbox.js does away with.
  testEnvironmentOptions: { globalsCleanup: "off" },
  transform: {
    // Sucrase's exports are plain properties. SWC's are getters, which slow every call between modules.
    "\\.(tsx?|mjs)$": [
      "@sucrase/jest-plugin",
      { jsxRuntime: "automatic", jsxImportSource: "preact", production: true },
    ],
    "\\.deck$": "<rootDir>/test/support/transform-text.js",
  },
  // Chevrotain ships as an ES module only, so its one-file build is translated like our own code.
  moduleNameMapper: { "^chevrotain$": "<rootDir>/node_modules/chevrotain/lib/chevrotain.mjs" },
  transformIgnorePatterns: ["node_modules[/\\\\](?!chevrotain)"],
};
