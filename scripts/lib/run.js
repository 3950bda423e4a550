const { spawnSync } = require("node:child_process");
const path = require("node:path");

const root = path.join(__dirname, "..", "..");

/** A step that failed for a reason that the user can mend. Its message is shown without a stack. */
class StepError extends Error {}

/** For steps on the way to a command: they leave standard input and output to the command itself. */
const ASIDE = { stdio: ["ignore", 2, 2] };

/** Runs a program to its end, in the checkout unless told otherwise, and returns its exit code. */
function run([program, ...args], options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  return status ?? 1;
}

/** Windows cannot start `npm.cmd` without a shell, so this names the script behind it. */
function npmCommand(name = "npm") {
  const running = process.env.npm_execpath ?? "";
  if (/np[mx]-cli\.js$/.test(running)) return [process.execPath, path.join(running, "..", `${name}-cli.js`)];
  if (process.platform !== "win32") return [name];
  return [
    process.execPath,
    path.join(process.execPath, "..", "node_modules", "npm", "bin", `${name}-cli.js`),
  ];
}

/** The command for a script in node_modules. */
function tool(script) {
  return [process.execPath, path.join(root, "node_modules", script)];
}

/** Runs a script's body. What it returns is the exit code. */
async function main(body) {
  try {
    process.exitCode = await body();
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

module.exports = { ASIDE, main, npmCommand, root, run, StepError, tool };
