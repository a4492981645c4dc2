"""What the benchmark scripts share: building, reading cases, timing and the table of ratios.

Importing it also makes the modules in tests/yardsticks importable.
"""

import argparse
import csv
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
YARDSTICKS = ROOT / "tests" / "yardsticks"
# The commit of release 0.2.0, which each later version is measured against.
RELEASE = "c8c9611"
# The ratio that counts as no slower: two runs of one binary can differ by this much.
NO_SLOWER = 0.95
sys.path.append(str(YARDSTICKS))


def parser(description: str | None) -> argparse.ArgumentParser:
    """A command line that already has --froglet and --release."""
    arguments = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    arguments.add_argument("--froglet", type=Path, help="the binary to measure (default: build it with --release)")
    arguments.add_argument("--release", type=Path, help="release 0.2.0 (default: build it from git history)")
    return arguments


def froglet(given: Path | None = None) -> Path:
    """The given binary, or else the result of a plain `cargo build --release`."""
    return given.resolve() if given else built(ROOT)


def release(given: Path | None = None) -> Path:
    """The given binary, or else release 0.2.0, built from git history in the same way."""
    if given:
        return given.resolve()
    source = ROOT / "target" / RELEASE
    if not (source / "Cargo.toml").exists():
        source.mkdir(parents=True, exist_ok=True)
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        subprocess.run(["tar", "-x"], cwd=source, check=True, input=archive)
    return built(source, "--locked", "--target-dir", "target")


def built(source: Path, *flags: str) -> Path:
    build = ["cargo", "build", "--release", "--bin", "froglet", "--message-format", "json-render-diagnostics"]
    messages = subprocess.run([*build, *flags], cwd=source, check=True, stdout=subprocess.PIPE, text=True).stdout
    return Path(next(path for line in messages.splitlines() if (path := json.loads(line).get("executable"))))


def baseline() -> Path:
    """The baseline engine, built for this CPU."""
    binary = ROOT / "target" / ("baseline.exe" if os.name == "nt" else "baseline")
    binary.parent.mkdir(exist_ok=True)
    flags = ["--edition", "2024", "-C", "opt-level=3", "-C", "target-cpu=native"]
    subprocess.run(["rustc", *flags, "-o", str(binary), str(YARDSTICKS / "baseline.rs")], check=True)
    return binary


def cases(name: str) -> list[dict[str, str]]:
    """The rows of tests/cases/NAME.tsv, by column name."""
    with open(ROOT / "tests" / "cases" / f"{name}.tsv", newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


@dataclass(frozen=True)
class Run:
    """What a command printed, and the wall time that it took."""

    lines: list[str]
    seconds: float


def run(command: Sequence[str | Path], lines: Sequence[str] = ()) -> Run:
    """A run of a command with `lines` as its input.

    Input and output are files, so that the command never waits for this script.
    """
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.writelines(f"{line}\n" for line in lines)
        source.seek(0)
        start = time.perf_counter()
        subprocess.run(command, stdin=source, stdout=sink, check=True)
        seconds = time.perf_counter() - start
        sink.seek(0)
        return Run(sink.read().splitlines(), seconds)


def alternate(commands: Sequence[Sequence[str | Path]], lines: Sequence[str], rounds: int) -> list[Run]:
    """The median run of each command. They take turns, so that a slow spell of the machine hits them alike."""
    runs = zip(*([run(command, lines) for command in commands] for _ in range(rounds)), strict=True)
    return [Run(own[0].lines, statistics.median(one.seconds for one in own)) for own in runs]


def require(holds: bool, complaint: str) -> None:
    """Ends the script if an answer is wrong: its speed would mean nothing."""
    if not holds:
        sys.exit(f"wrong answer: {complaint}")


def duration(seconds: float) -> str:
    """A time to three figures, in the unit that suits it."""
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 0.9995e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


class Ratios:
    """Prints a Markdown table of froglet's times against a yardstick's, a row at a time."""

    def __init__(self, subject: str, yardstick: str) -> None:
        self.missed: list[str] = []
        print(f"| {subject} | {yardstick} | froglet | Ratio | Target |\n|---|--:|--:|--:|--:|", flush=True)

    def row(self, name: str, theirs: float, ours: float, target: float) -> None:
        ratio = theirs / ours
        if ratio < target:
            self.missed.append(name)
        print(
            f"| {name} | {duration(theirs)} | {duration(ours)} | {ratio:,.{2 if ratio < 10 else 0}f} | {target:g} |",
            flush=True,
        )

    def finish(self) -> None:
        """Ends the script with a failure if a target was missed."""
        if self.missed:
            sys.exit(f"below target: {', '.join(self.missed)}")
