// npm runs this before it packs Tercet and when it installs Tercet from git, where there is no dist/ yet.
const fs = require("node:fs");
const path = require("node:path");
const { installAndBuild } = require("./lib/build");
const { isNpmClone, restoreGlobalFolder } = require("./lib/git-install");
const { main, root } = require("./lib/run");

main(() => {
  if (!isNpmClone(root)) return installAndBuild();
  restoreGlobalFolder(root, process.env.npm_config_global_prefix);
  // npm prepares its clone twice, and one build is enough.
  if (!fs.existsSync(path.join(root, "dist"))) installAndBuild();
});
