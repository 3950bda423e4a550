// npm runs this before it packs Tercet and when it installs Tercet from git, where there is no dist/ yet.
const { installAndBuild } = require("./lib/build");
const { main } = require("./lib/run");

main(installAndBuild);
