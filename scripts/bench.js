// `npm run bench [-- ARGUMENTS]`: prepares as `npm test` does, and runs the benchmarks.
const { main } = require("./lib/run");
const { runWithBrowser } = require("./lib/with-browser");

main(() => runWithBrowser([process.execPath, "bench/run.js"]));
