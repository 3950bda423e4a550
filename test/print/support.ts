import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { CHECKOUT } from "../cli/hosting/support/fakes";

/** Runs the built `tercet print`. */
export function print(args, cwd?) {
  const command = [join(CHECKOUT, "dist/cli/tercet.js"), "print", ...args];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
  return { out: stdout, err: stderr, status };
}

export const htmlOf = (...args) => print([...args, "--out", "-"]).out;
