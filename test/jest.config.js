const path = require("node:path");

const root = path.join(__dirname, "..");

module.exports = {
  rootDir: root,
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  testTimeout: 120_000,
  // The browser tests mostly wait, so they can have every core.
  maxWorkers: "100%",
  transform: {
    "\\.(tsx?|mjs)$": ["ts-jest", { tsconfig: { allowJs: true, module: "CommonJS", target: "ES2022" } }],
    "\\.deck$": "<rootDir>/test/support/transform-text.js",
  },
  // Chevrotain ships as an ES module only, so its one-file build is translated like our own code.
  moduleNameMapper: { "^chevrotain$": "<rootDir>/node_modules/chevrotain/lib/chevrotain.mjs" },
  transformIgnorePatterns: ["node_modules[/\\\\](?!chevrotain)"],
};
