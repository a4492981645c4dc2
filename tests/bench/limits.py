#!/usr/bin/env python3
"""How quickly, and in how little memory, files past the limits are refused. Needs GNU time."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import harness

MAX_SECONDS = 1
MAX_MEGABYTES = 100
RECORD = "board: 1g2/y1r1/gb2/4\n"
DOUBLING = "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
# Each file, and the limit that its refusal must name.
BOMBS = {
    "200 KB of `[`": ("[" * 200_000, "32 levels"),
    "200 KB of `[` in a value": (RECORD + "x: " + "[" * 200_000, "32 levels"),
    "200 KB of `- `": (RECORD + "x:\n" + "- " * 100_000, "32 levels"),
    "150 KB of aliases": (f"{RECORD}a: &a [{'x,' * 37_000}]\nb: [{'*a,' * 25_000}]", "64 aliases"),
    "64 aliases of 250 KB": (f"{RECORD}a: &a [{'x,' * 125_000}]\nb: [{'*a,' * 64}]", "256 KiB"),
    "Aliases that double 29 times": (f"{RECORD}a0: &a0 x\n{DOUBLING}", "256 KiB"),
    "A record of 51 MB": (RECORD + "x:\n" + "- some text here\n" * 3_000_000, "256 KiB"),
    "A line of 51 MB": ("g" * 51_000_000, "1 MiB"),
}
# Files within the limits, which are read.
CROWDS = {
    "35,000 keys that resemble ours": RECORD + "sid: 1\n" * 35_000,
    "12,000 keys and 40,000 merges": RECORD + "".join(f"k{n}: 1\n" for n in range(12_000)) + f"<<: [{'{},' * 40_000}]",
}


def measure(froglet: Path, text: str) -> tuple[subprocess.CompletedProcess[str], float, float]:
    """Verifies a file. Also returns the seconds taken and the peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        file, peak = Path(folder, "input.yaml"), Path(folder, "peak")
        file.write_text(text)
        start = time.perf_counter()
        command = ["time", "--format=%M", f"--output={peak}", str(froglet), "verify", str(file)]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        return run, time.perf_counter() - start, int(peak.read_text().split()[-1]) / 1000


def main() -> None:
    froglet = harness.froglet(harness.parser(__doc__).parse_args().froglet)
    print("| Input to `verify` | Time | Peak memory |\n|---|--:|--:|")
    missed = []
    for name, (text, limit) in (BOMBS | {name: (text, "") for name, text in CROWDS.items()}).items():
        run, seconds, megabytes = measure(froglet, text)
        harness.require(run.returncode == (2 if limit else 0) and limit in run.stderr, f"{name}: {run.stderr}")
        print(
            f"| {name}, {'refused' if limit else 'read'} | {harness.duration(seconds)} | {megabytes:.0f} MB |",
            flush=True,
        )
        if seconds > MAX_SECONDS or megabytes > MAX_MEGABYTES:
            missed.append(name)
    item = f"- {RECORD}  title: {'x' * 980}\n"
    run, seconds, megabytes = measure(froglet, item * 50_000)
    harness.require(run.returncode == 0 and run.stdout.startswith("50000 records"), run.stdout + run.stderr)
    print(f"| A list of 51 MB, read | {harness.duration(seconds)} | {megabytes:.0f} MB |")
    if megabytes > MAX_MEGABYTES:
        missed.append("the list")
    if missed:
        sys.exit(f"past {MAX_SECONDS} s or {MAX_MEGABYTES} MB: {', '.join(missed)}")


if __name__ == "__main__":
    main()
