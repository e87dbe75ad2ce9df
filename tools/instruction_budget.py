"""Hold the exact aarch64 instruction count of every operation to tools/instruction-budget.json.

Counts are exact for one compiler version, the one that .ci/install pins. A count that falls well
below its budget fails too, so that a gain cannot be lost again unseen. --update rewrites the budget.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parent
BUDGET = TOOLS / "instruction-budget.json"
CORES = ("a72", "a76")  # each runs its own Keccak
# Buffer alignment steers the C library's memcpy, and inlining moves a few instructions.
MOST_ABOVE = 1.01
MOST_BELOW = 0.97


def count(pqtool: str) -> dict[str, int]:
    counts = {}
    for core in CORES:
        model = [str(TOOLS / "arm-cycles"), "--count", "--json", "--core", core]
        command = [*model, pqtool, "bench", "--marks", "--runs", "1"]
        output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        for region in json.loads(output)["regions"]:
            counts[f"{region['name']}/{core}"] = region["instructions"]["mean"]
    return counts


def breaches(counts: dict[str, int], budget: dict[str, int]) -> list[str]:
    return [
        f"{name}: {counts.get(name, 0):,} instructions against a budget of {budget.get(name, 0):,}"
        for name in sorted(counts.keys() | budget.keys())
        if not MOST_BELOW * budget.get(name, 0) <= counts.get(name, 0) <= MOST_ABOVE * budget.get(name, 0)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true")
    parser.add_argument("pqtool", help="the aarch64 release build")
    options = parser.parse_args()
    counts = count(options.pqtool)
    if options.update:
        BUDGET.write_text(json.dumps(counts, indent=2) + "\n")
    budget = json.loads(BUDGET.read_text())
    if found := breaches(counts, budget):
        sys.exit("\n".join([*found, "If the change is meant, run tools/check-budget --update."]))
    planted = {name: round(instructions * 1.03) for name, instructions in counts.items()}
    if len(breaches(planted, counts)) != len(counts):
        sys.exit("a planted slowdown of 3% went unnoticed")
    print(f"{len(counts)} instruction counts are within budget")


if __name__ == "__main__":
    main()
