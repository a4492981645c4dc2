"""Checks froglet against PyYAML and the yq that wraps jq: pyyaml.py FROGLET SAMPLE...

The samples are files as froglet writes them.
"""

import itertools
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Records = list[dict[str, Any]]
TRICKY_WORDS = (
    "no No NO yes on Off y n true False null Null ~ = << .inf -.Inf .NaN 7:42 190:20:30.15 1_000 0b101 0o17 017 "
    "0x_1F 1e3 1.e+3 ._1 1.10 +1 -0 2026-05-01 2026-5-1t1:02:03Z 12e03 0000 1__ verbatim_no --- ..."
).split()
TRICKY_TEXTS = ["", " lead", "trail ", "a: b", "a #b", "- x", "*bold*", "[x", "it's", 'say "hi"', "tab\there", "🐸 蛙"]
TRICKY_LINES = ["2001-12-14 21:59:43.10 -5", "a\n---\nb\n\n", " x\n#y", "gggg\n....\n", "\x85\u2028\x1b", "word " * 60]


def output(command: list[str], text: str) -> str:
    run = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, f"{command}: {run.stderr}in:\n{text[:2000]}"
    return run.stdout


def merged(text: str) -> Records:
    return list(yaml.safe_load_all(output([sys.argv[1], "merge"], text)))


def saved_again(records: Records) -> Iterator[str]:
    for style, flow, sort in itertools.product((None, '"', "'", "|"), (False, None, True), (False, True)):
        options: dict[str, Any] = {"default_flow_style": flow, "sort_keys": sort, "allow_unicode": sort}
        yield yaml.safe_dump_all(records, default_style=style, **options)
        yield yaml.safe_dump(records, default_style=style, indent=4, **options)
    yield yaml.safe_dump_all([*records, None], explicit_start=True, explicit_end=True, version=(1, 1))
    yield json.dumps(records, indent=1)
    yield "\n".join(map(json.dumps, records))


def check_sample(text: str) -> None:
    records = list(yaml.safe_load_all(text))
    assert records == merged(text)
    rows = [{**record, "board": record["board"].split()} if "board" in record else record for record in records]
    for form in [*saved_again(records), yaml.safe_dump_all(rows)]:
        assert merged(form) == records, form
    # yq goes through jq, which may round a number above 2^53.
    if all(record.get("seed", 0) < 2**53 for record in records):
        for arguments in (["."], ["-c", "."], ["-y", "-S", "."], ["-y", "-s", "."], ["-s", "."]):
            assert merged(output(["yq", *arguments], text)) == records, arguments


def check_users_keys(sample: str) -> None:
    records = list(yaml.safe_load_all(sample))
    strings = TRICKY_WORDS + TRICKY_TEXTS + TRICKY_LINES
    shared = ["one list", "in every record"]
    for record in records:
        record.update(notes=list(strings), keyed=dict.fromkeys(strings, 1.5), shared=shared, title="no")
    for form in saved_again(records):
        assert merged(form) == records, form
    # Typed without quotes, these are numbers, dates and truths to PyYAML, and must stay so.
    bare = sample + "".join(f"note{n}: {word}\n" for n, word in enumerate(TRICKY_WORDS) if word not in ("=", "<<"))
    assert repr(merged(bare)) == repr(list(yaml.safe_load_all(bare)))


if __name__ == "__main__":
    samples = [Path(name).read_text(encoding="utf-8") for name in sys.argv[2:]]
    for sample in samples:
        check_sample(sample)
    check_users_keys(samples[0])
