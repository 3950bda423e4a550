const path = require("node:path");

const root = path.join(__dirname, "..");

module.exports = {
  rootDir: root,
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  testTimeout: 120_000,
  testSequencer: "<rootDir>/scripts/lib/test-order.js",
  maxWorkers: "100%",
  // A worker with a large heap can need more than the usual half second to exit.
  workerGracefulExitTimeout: 5000,
  testEnvironment: "<rootDir>/test/support/environment.js",
  testEnvironmentOptions: { globalsCleanup: "off" },
  transform: {
    "\\.(tsx?|mjs)$": ["@swc/jest", { jsc: { target: "es2022" } }],
    "\\.deck$": "<rootDir>/test/support/transform-text.js",
  },
  // Chevrotain ships as an ES module only, so its one-file build is translated like our own code.
  moduleNameMapper: { "^chevrotain$": "<rootDir>/node_modules/chevrotain/lib/chevrotain.mjs" },
  transformIgnorePatterns: ["node_modules[/\\\\](?!chevrotain)"],
};
