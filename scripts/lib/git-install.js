// To install a package from git, npm clones it into its cache, runs a second `npm install` there, packs the
// clone and deletes it. With --global the second install is global too, so it replaces the package's new folder
// with a link to the doomed clone, and the user is left with nothing. Two things prevent that:
//
// - `restoreGlobalFolder` puts a real folder back before npm unpacks into it.
// - package.json bundles one small dependency. npm unpacks a package with a bundle before its other
//   dependencies, which would otherwise be arriving in that folder while it is replaced.
const fs = require("node:fs");
const path = require("node:path");

function isNpmClone(folder) {
  return /[\\/]_cacache[\\/]tmp[\\/]git-clone[^\\/]*$/.test(folder);
}

/** Touches nothing but a link to `clone`. */
function restoreGlobalFolder(clone, globalPrefix) {
  const folder = path.join(globalPrefix, process.platform === "win32" ? "" : "lib", "node_modules", "tercet");
  if (!fs.existsSync(folder) || fs.realpathSync(folder) !== fs.realpathSync(clone)) return;
  fs.unlinkSync(folder);
  fs.mkdirSync(folder);
}

module.exports = { isNpmClone, restoreGlobalFolder };
