"""A user's values survive merge, whatever wrote them: values.py FROGLET [SEED [RECORDS]]"""

import datetime
import itertools
import json
import random
import struct
import subprocess
import sys
from collections.abc import Callable, Iterator
from typing import Any

import yaml

Records = list[dict[str, Any]]
Writer = Callable[[Records], str]
# Pieces of boards, records, Markdown and YAML, which a reader that guesses would take for such.
WORDS = (
    "g y r b . gggg .g.. y.r. R. B. by a b c d 4 3 1. a4c4 1g2/y1r1/gb2/4 board: Board: rules:anti side: --- ... ``` "
    "# - | > * & ! ' \" it's [ ] { } , : // no null ~ << 1.10 7:42 1e3 007 0x1F .inf 2026-05-01 … – “ 蛙 🐸 \\ % @"
).split()
LINES = ["Board:", "board: |", "  a b c d", "4 . g . .", "g y r b", "gggg", "---", "# x", "", "\tx", "fen,rules", "{"]
KEYS = ["about", "note", "board", "rating", "format", "points", "seed", "score", "level", "a b", "no", "1.10", "é"]


def text(dice: random.Random) -> str:
    if dice.random() < 0.3:
        return "\n".join(dice.choices(LINES, k=dice.randint(1, 7))) + dice.choice(["", "\n", "\n\n"])
    words = dice.choice([WORDS, WORDS[:5], WORDS[:16]])
    spaces = dice.choice([" ", " ", "  \t\n\xa0"])
    return "".join(dice.choice(words) + dice.choice(spaces) for _ in range(dice.choice([1, 3, 20, 60])))[:-1]


def value(dice: random.Random, depth: int, is_json: bool) -> object:
    any_float = struct.unpack("d", dice.randbytes(8))[0]
    choices: list[Callable[[], Any]] = [lambda: text(dice)] * 4 + [
        lambda: dice.choice([None, True, False, 0, -1, 1e21, 1e-7, -0.0, dice.uniform(0, 1000)]),
        lambda: any_float if abs(any_float) < float("inf") else 0.5,
        lambda: dice.randint(-(10 ** dice.randint(1, 50)), 10**50) // 10 ** dice.randint(0, 49),
    ]
    if not is_json:
        choices.append(
            lambda: dice.choice([float("-inf"), datetime.date(2026, 5, 1), datetime.datetime(2026, 5, 1, 7)])
        )
    if depth < 3:
        choices.append(lambda: [value(dice, depth + 1, is_json) for _ in range(dice.randint(0, 3))])
        choices.append(lambda: {key: value(dice, depth + 1, is_json) for key in dice.sample(KEYS, dice.randint(0, 3))})
    return dice.choice(choices)()


def yaml_writers() -> Iterator[tuple[str, Writer]]:
    dumpers = {yaml.SafeDumper, getattr(yaml, "CSafeDumper", yaml.SafeDumper)}
    styles: list[dict[str, Any]] = [{}, {"allow_unicode": True, "indent": 4}, {"default_flow_style": True}]
    styles += [{"default_flow_style": None}, {"canonical": True}, *({"default_style": style} for style in "\"'|>")]
    for dumper, style, width in itertools.product(sorted(dumpers, key=str), styles, [9, 20, 80, 10_000]):
        options = {"Dumper": dumper, "width": width, **style}
        yield f"documents {options}", lambda records, options=options: yaml.dump_all(records, **options)
        yield f"one list {options}", lambda records, options=options: yaml.dump(records, **options)


def json_writers() -> Iterator[tuple[str, Writer]]:
    for indent, escaped in itertools.product([None, 0, 2, "\t"], [True, False]):
        options: dict[str, Any] = {"indent": indent, "ensure_ascii": escaped}
        yield f"array {options}", lambda records, options=options: json.dumps(records, **options)
        yield f"lines {options}", lambda records, options=options: "\n".join(json.dumps(r, **options) for r in records)


def run(command: str, given: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([sys.argv[1], *command.split()], input=given.encode(), capture_output=True, check=False)


def survives(name: str, records: Records, write: Writer, is_json: bool) -> int:
    """How many of the records came through. Each of the others was refused for a tag, by its name."""
    given = write(records)
    merged = run("merge", given)
    if merged.returncode != 0 and len(records) > 1:
        return sum(survives(name, [record], write, is_json) for record in records)
    if merged.returncode != 0:
        tag = merged.stderr.decode().partition("may hold no !tag, such as '")[2].partition("'")[0]
        assert tag and tag in given, f"{name}: {merged.stderr.decode()}in:\n{given}"
        return 0
    outputs = [list(yaml.safe_load_all(merged.stdout))]
    if is_json:
        outputs.append([json.loads(line) for line in run("export --format jsonl", given).stdout.splitlines()])
    # libyaml folds some text so that it reads back otherwise, and what the file says is what counts.
    said = records if is_json else list(yaml.safe_load_all(given))
    for output in outputs:
        for record, read in zip(said[0] if isinstance(said[0], list) else said, output, strict=True):
            for key in ("about", "note"):
                # As text, which tells 1 from 1.0 and from True.
                before, after = (json.dumps(one[key], sort_keys=True, default=repr) for one in (record, read))
                assert before == after, f"{name}:\n{before}\nbecame\n{after}\nin:\n{write([record])}"
    return len(records)


def main() -> None:
    dice = random.Random(int(sys.argv[2]) if len(sys.argv) > 2 else 1)
    count = int(sys.argv[3]) if len(sys.argv) > 3 else 8
    survived = total = 0
    for writers, is_json in [(yaml_writers(), False), (json_writers(), True)]:
        for name, write in writers:
            records = [
                {"about": value(dice, 0, is_json), "board": f"gy2/4/4/4 w {number} 0", "note": value(dice, 0, is_json)}
                for number in range(count)
            ]
            survived, total = survived + survives(name, records, write, is_json), total + count
    print(f"{survived} of {total} records survived, and the rest were refused for a tag")
    assert survived > 0.7 * total


if __name__ == "__main__":
    main()
