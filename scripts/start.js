// `npm start [-- COMMAND]`: installs and builds, and then is `tercet [COMMAND]`.
const { installAndBuild } = require("./lib/build");
const { main } = require("./lib/run");

main(() => {
  installAndBuild();
  // npm has moved to the checkout's top, but the user's paths start where the user stood.
  process.chdir(process.env.INIT_CWD ?? ".");
  require("../dist/cli/tercet.js");
});
