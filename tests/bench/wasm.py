#!/usr/bin/env python3
"""Times `bench` in the WebAssembly module under Node against the native program, and weighs the module.

Build the module first, with src/wasm/build.
"""

import gzip
import json
import statistics
import sys

import harness

TARGET = 1 / 3
BENCH = """
const worker = new (require("node:worker_threads").Worker)(process.argv[1]);
worker.on("message", ({ id, result }) => id && (console.log(JSON.stringify(result)), worker.terminate()));
// Node compiles the hot code in full during the first run.
for (const id of [0, 1]) worker.postMessage({ id, call: "bench" });
"""


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="runs of each; the median counts")
    arguments = parser.parse_args()
    froglet, folder = harness.froglet(arguments.froglet), harness.ROOT / "target" / "web"
    speeds = []
    for _ in range(arguments.rounds):
        nodes, _, speed, _ = harness.run([froglet, "bench"]).lines[-1].split()
        module = json.loads(harness.run(["node", "-e", BENCH, folder / "froglet.js"]).lines[0])
        harness.require(module["nodes"] == int(nodes), f"the module counts {module['nodes']} nodes, not {nodes}")
        speeds.append((int(speed), module["nodes"] / module["seconds"]))
    native, wasm = map(statistics.median, zip(*speeds, strict=True))
    size = len(gzip.compress((folder / "froglet.wasm").read_bytes()))
    print(f"native {native:,.0f} nps, module {wasm:,.0f} nps, ratio {wasm / native:.2f}; {size:,} bytes gzipped")
    if wasm / native < TARGET:
        sys.exit("below target")


if __name__ == "__main__":
    main()
