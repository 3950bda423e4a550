import { spawnSync } from "node:child_process";
import { COMMAND } from "../support/paths";

/** Runs the built `tercet print`. */
export function print(args, cwd?) {
  const command = [COMMAND, "print", ...args];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
  return { out: stdout, err: stderr, status };
}

export const htmlOf = (...args) => print([...args, "--out", "-"]).out;
