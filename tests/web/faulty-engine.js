// The real engine, but for the lines that start with FAULTY_COMMAND, which get FAULTY_REPLY or no reply at all.
// Usage: node faulty-engine.js BINARY FAULTY_COMMAND [FAULTY_REPLY]

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [binary, command, reply] = process.argv.slice(2);
const engine = spawn(binary, { stdio: ["pipe", "inherit", "inherit"] });
for await (const line of createInterface(process.stdin)) {
  if (!line.startsWith(command)) engine.stdin.write(`${line}\n`);
  else if (reply) console.log(reply);
}
engine.stdin.end();
