import { join } from "node:path";

export const ROOT = join(__dirname, "..", "..");

/** The built `tercet`, for Node to run. */
export const COMMAND = join(ROOT, "dist/cli/tercet.js");
