"""Timing the executed instructions with llvm-mca."""

import random
import re
import struct
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable

from .cores import ALWAYS, CORES, Rules
from .programs import die, llvm
from .trace import Trace

LEAD_IN = 192  # instructions that fill the pipeline before a chunk; as in the plugin
BATCH = 100_000  # instructions per llvm-mca process, which bounds its memory


def assembly(words: Iterable[str], rules: Rules) -> dict[str, str]:
    """Map each machine word to the line that llvm-mca is given for it."""
    words = sorted(words)
    source = "\n".join(" ".join(map(hex, struct.pack("<I", int(w, 16)))) for w in words)
    lines = llvm("mc", ["--disassemble", "-triple=aarch64", "-mattr=+all"], source).splitlines()
    lines = [" ".join(line.split("//")[0].split()) for line in lines if line.strip() not in ("", ".text")]
    if len(lines) != len(words):
        die("llvm-mc could not decode every executed instruction")

    def rewrite(line: str) -> str:
        for pattern, stand_in in rules:
            line = re.sub(f"(?m)^{pattern}$", stand_in, line)
        return line

    return dict(zip(words, map(rewrite, lines), strict=True))


def time_chunks(trace: Trace, wanted: set[int], opts: Namespace) -> dict[int, float]:
    """A chunk costs what it adds to the time of the instructions that ran before it."""
    _, cpu, tuning, rules = CORES[opts.core]
    if opts.stock:
        tuning, rules = [], []
    pairs = {}
    for c in wanted:
        lead = tuple(trace.words(trace.chunks[c][0])[-LEAD_IN:])
        pairs[c] = (lead, lead + tuple(trace.words(trace.chunks[c][1])))
    todo = sorted({sequence for pair in pairs.values() for sequence in pair if sequence})
    text = assembly({word for sequence in todo for word in sequence}, ALWAYS + rules)
    args = ["-mtriple=aarch64", f"-mcpu={cpu}", "-mattr=+aes,+sha2", "-iterations=1", "-all-views=0", "-summary-view"]
    took: dict[tuple[str, ...], int] = {(): 0}
    while todo:
        batch, size = [], 0
        while todo and size < BATCH:
            batch.append(todo.pop())
            size += len(batch[-1])
        source = "".join("\n".join(["# LLVM-MCA-BEGIN", *(text[w] for w in s), "# LLVM-MCA-END\n"]) for s in batch)
        cycles = re.findall(r"Total Cycles: +(\d+)", llvm("mca", args + tuning, source))
        took.update(zip(batch, map(int, cycles), strict=True))
    return {c: took[whole] - took[lead] for c, (lead, whole) in pairs.items()}


def model(trace: Trace, sizes: list[int], opts: Namespace) -> tuple[dict[int, float], set[int]]:
    """Cycles for each chunk, and the set of chunks that were timed, not estimated.

    If the distinct chunks exceed the budget, each region name gets an equal share. In
    it, chunks are drawn with a fixed seed, those that account for most instructions
    first. The others get the cycles per instruction of drawn chunks like them.
    """
    weights = [sum((Counter(run.chunks) for run in runs), Counter[int]()) for runs in trace.runs.values()]
    wanted = set(range(len(sizes)))
    if sum(sizes) > opts.budget:
        wanted, rng = set(), random.Random(1)
        for weight in weights:
            left = opts.budget / len(weights)
            for c in sorted(weight, key=lambda c: rng.random() / (weight[c] * sizes[c])):
                if left > 0 and c not in wanted:
                    wanted.add(c)
                    left -= sizes[c]
    cycles = time_chunks(trace, wanted, opts)

    def kinds(c: int) -> tuple[Hashable, ...]:
        """Alike are chunks with the same blocks; failing that, the same busiest block; or any."""
        ids = Counter(trace.chunks[c][1])
        return frozenset(ids), max(ids, key=lambda i: ids[i] * len(trace.blocks[i][1])), None

    spent: dict[Hashable, float] = defaultdict(float)
    executed = Counter[Hashable]()
    for c in wanted:
        for kind in kinds(c):
            spent[kind] += cycles[c]
            executed[kind] += sizes[c]
    for c in set(range(len(sizes))) - wanted:
        kind = next(k for k in kinds(c) if executed[k])
        cycles[c] = sizes[c] * spent[kind] / executed[kind]
    return cycles, wanted
