// `npm test [-- ARGUMENTS]`: installs what is lacking, a browser included, builds, and runs jest.
const { main, tool } = require("./lib/run");
const { runWithBrowser } = require("./lib/with-browser");

// The tests make much short-lived garbage, which costs far less to collect in a larger nursery. Jest's workers
// inherit these flags.
const NURSERY = ["--min-semi-space-size=64", "--max-semi-space-size=64"];

const [node, jest] = tool("jest/bin/jest.js");

main(() => runWithBrowser([node, ...NURSERY, jest, "-c", "test/jest.config.js"]));
