const fs = require("node:fs");
const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const FunctionsMetadataPlugin = require("custom-functions-metadata-plugin");
const { BannerPlugin, DefinePlugin, ProvidePlugin } = require("webpack");
const LicensePlugin = require("webpack-license-plugin");

/** Calls of `h` are smaller than those of the JSX runtime, which name every element's children. */
const CLASSIC_JSX = {
  jsx: "react",
  jsxFactory: "h",
  jsxFragmentFactory: "Fragment",
  jsxImportSource: undefined,
};

/** What the bundles share. Types are checked by `npm run typecheck`, so the build only translates. */
function bundle(name, { licences = "licences.json", leftOut = [], parser, ...settings }) {
  return {
    name,
    mode: "production",
    context: __dirname,
    // A build translates and minifies only what has changed since the last one.
    cache: {
      type: "filesystem",
      buildDependencies: {
        settings: [
          __filename,
          path.join(__dirname, "tsconfig.json"),
          path.join(__dirname, "package-lock.json"),
        ],
      },
    },
    stats: "errors-warnings",
    performance: false,
    resolve: {
      extensions: [".ts", ".tsx", ".js"],
      alias: Object.fromEntries(leftOut.map((file) => [path.join(__dirname, file), false])),
    },
    module: {
      parser,
      rules: [
        {
          test: /\.tsx?$/,
          loader: "ts-loader",
          options: { transpileOnly: true, compilerOptions: { noEmit: false, ...CLASSIC_JSX } },
        },
        { test: /\.deck$/, type: "asset/source" },
      ],
    },
    ...settings,
    output: { path: path.join(__dirname, "dist", name), clean: true, ...settings.output },
    // The licences of the libraries in a bundle must travel with it.
    plugins: [
      ...settings.plugins,
      new ProvidePlugin({ h: ["preact", "h"], Fragment: ["preact", "Fragment"] }),
      new LicensePlugin({ outputFilename: licences }),
    ],
  };
}

/** A pattern for CopyPlugin that joins style sheets into one, in the order of their names. */
function styleSheet(to, from) {
  const byName = (a, b) => (path.basename(a.sourceFilename) < path.basename(b.sourceFilename) ? -1 : 1);
  return {
    from,
    to,
    transformAll: (files) =>
      files
        .toSorted(byName)
        .map(({ data }) => data)
        .join("\n"),
  };
}

const [, addInId] = /<Id>(.+?)<\/Id>/.exec(fs.readFileSync(path.join(__dirname, "manifest.xml"), "utf8"));

module.exports = [
  bundle("addin", {
    entry: {
      taskpane: "./src/main.ts",
      // An entry costs the pane's script nothing, where `new Worker(new URL(…))` would add to its loader. The layer
      // gives the worker its own copy of each module. src/taskpane/deck-simulation-workers.ts builds this name too.
      simulation: {
        import: "./src/simulation-worker.ts",
        filename: "simulation.[fullhash:8].js",
        layer: "worker",
      },
    },
    // Chunks are named by the build, so that a cached page never meets a newer chunk.
    // They lie beside the page. Short ids and a known path keep the loader small.
    output: { chunkFilename: "[id].[fullhash:8].js", publicPath: "" },
    optimization: { moduleIds: "size", chunkIds: "size", mangleExports: "size" },
    plugins: [
      new CopyPlugin({
        patterns: [
          "src/taskpane/taskpane.html",
          styleSheet("taskpane.css", "src/taskpane/styles/*.css"),
          { from: "assets/*.png" },
        ],
      }),
      new FunctionsMetadataPlugin({
        input: path.join(__dirname, "src", "excel", "functions.ts"),
        output: "functions.json",
      }),
    ],
  }),
  // A site has these files beside the add-in's, so no name may be the same. src/page/worker.ts lists them.
  bundle("page", {
    entry: { page: "./src/page/main.tsx", "page-worker": "./src/page/worker.ts" },
    licences: "page-licences.json",
    output: { clean: { keep: /^worksheets\b/ } },
    // One script is smaller than its chunks would be, and cannot lack a part offline or after an update.
    parser: { javascript: { dynamicImportMode: "eager" } },
    // The pane's views import this on demand, and only when a workbook has coauthors.
    leftOut: ["src/taskpane/together.tsx"],
    optimization: { moduleIds: "size", mangleExports: "size" },
    plugins: [
      new DefinePlugin({ ADD_IN_ID: JSON.stringify(addInId) }),
      new CopyPlugin({
        patterns: [
          "src/page/index.html",
          styleSheet("page.css", "src/{taskpane/styles,page}/*.css"),
          { from: "assets/tercet.svg", to: "page.svg" },
        ],
      }),
    ],
  }),
  // Not a chunk of the page: sharing no module, it leaves that script small, and suits it whatever their ages.
  bundle("worksheets", {
    entry: { worksheets: "./src/page/worksheets/main.tsx" },
    output: { path: path.join(__dirname, "dist", "page", "worksheets") },
    parser: { javascript: { dynamicImportMode: "eager" } },
    plugins: [],
  }),
  bundle("preview", {
    entry: { preview: "./src/preview/main.tsx" },
    plugins: [new CopyPlugin({ patterns: ["src/preview/index.html", "src/preview/preview.css"] })],
  }),
  bundle("cli", {
    target: "node20",
    entry: { tercet: "./src/cli/main.ts", "simulate-worker": "./src/cli/simulate-worker.ts" },
    optimization: { minimize: false },
    // These two run scripts that lie beside their own files, so they stay in node_modules.
    externals: { "office-addin-dev-certs": "commonjs office-addin-dev-certs", open: "import open" },
    plugins: [new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, entryOnly: true })],
  }),
];
