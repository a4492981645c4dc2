// The binary that the tests run.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));

export const BINARY = resolve(TARGET, "debug/froglet");

/** Runs the binary, and throws unless it succeeds. */
export function froglet(args, input = "") {
  return execFileSync(BINARY, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}
