// `npm test [-- ARGUMENTS]`: installs what is lacking, a browser included, builds, and runs jest.
const { execFileSync } = require("node:child_process");
const { main, tool } = require("./lib/run");
const { runWithBrowser } = require("./lib/with-browser");

/** Jest's workers inherit these. */
const V8_FLAGS = [
  // The tests make much short-lived garbage, which costs far less to collect in a larger heap.
  "--min-semi-space-size=256",
  "--max-semi-space-size=256",
  "--initial-old-space-size=768",
  // Left to itself, V8 would put more of that garbage straight into the old space.
  "--no-allocation-site-pretenuring",
  // Each core has a worker, so helper threads only get in the way, and nobody minds a pause.
  "--single-threaded",
  "--no-incremental-marking",
  // Every pane runs the same scripts afresh. Their bytecode can be shared, but optimised code dies with the pane,
  // so only the busiest functions are worth optimising.
  "--no-flush-bytecode",
  "--interrupt-budget=1000000",
];

const [node, jest] = tool("jest/bin/jest.js");

// Node refuses to start with a flag that its V8 lacks, and they change from release to release.
const listed = execFileSync(node, ["--v8-options"], { encoding: "utf8" });
const isListed = (flag) => listed.includes(`  ${flag.replace("--no-", "--").split("=")[0]} (`);

/** The tests reach no other machine, and each of the many commands that they start would read these certificates. */
const VARIABLES = { NODE_EXTRA_CA_CERTS: undefined };

main(() =>
  runWithBrowser([node, ...V8_FLAGS.filter(isListed), jest, "-c", "test/jest.config.js"], VARIABLES),
);
