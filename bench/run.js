// Bundles the benchmarks as the product is bundled, and runs them.
const path = require("node:path");
const webpack = require("webpack");
const configs = require("../webpack.config");

const out = path.join(__dirname, "..", "node_modules", ".cache", "bench");

webpack(
  {
    ...configs.find(({ name }) => name === "cli"),
    entry: { bench: "./bench/main.ts" },
    output: { path: out, clean: true },
    node: { __dirname: true },
    // Playwright loads files that lie beside its own, so it stays in node_modules.
    externalsType: "commonjs",
    externals: ["playwright-core"],
    plugins: [],
  },
  (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString("errors-only"));
    process.chdir(path.join(__dirname, ".."));
    require(path.join(out, "bench.js"));
  },
);
