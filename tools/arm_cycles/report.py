"""Summaries of each marked region, as data and as a table."""

import statistics
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from .model import model
from .trace import Trace

Region = dict[str, Any]  # as printed by --json


def summarise(trace: Trace, opts: Namespace) -> Iterator[Region]:
    sizes = [sum(len(trace.blocks[i][1]) for i in body) for _, body in trace.chunks]
    cycles, timed = model(trace, sizes, opts) if trace.is64 and not opts.count else ({}, set())
    names = trace.function_names() if opts.profile else None
    for name, runs in trace.runs.items():
        series: dict[str, list[int]] = defaultdict(list)
        weight = Counter[int]()
        for run in runs:
            weight.update(run.chunks)
            series["instructions"].append(sum(sizes[c] * n for c, n in run.chunks.items()))
            if cycles:
                series["cycles"].append(round(sum(cycles[c] * n for c, n in run.chunks.items())))
            for key, count in run.accesses.items():
                series[key].append(count)
        region: Region = {"name": name, "runs": len(runs)}
        for key, each in series.items():
            region[key] = {"median": round(statistics.median(each)), "mean": round(statistics.mean(each)), "each": each}
        if trace.is64:
            touched = [trace.blocks[i] for i in {i for c in weight for i in trace.chunks[c][1]}]
            region["code_bytes"] = 4 * len({at + 4 * i for at, code in touched for i in range(len(code))})
        if cycles:
            guessed = sum(sizes[c] * n for c, n in weight.items() if c not in timed)
            region["estimated_share"] = round(guessed / sum(series["instructions"]), 3)
        if names:  # a chunk's cycles are shared among its functions by instruction count
            rows: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
            for c, n in weight.items():
                for i, times in Counter(trace.chunks[c][1]).items():
                    executed = len(trace.blocks[i][1]) * times * n / len(runs)
                    rows[names[i]]["instructions"] += executed
                    if cycles:
                        rows[names[i]]["cycles"] += executed * cycles[c] / sizes[c]
            order = sorted(rows, key=lambda f: -rows[f]["cycles" if cycles else "instructions"])
            region["profile"] = [{"function": f, **{k: round(v) for k, v in rows[f].items()}} for f in order]
        yield region


def show(regions: list[Region], opts: Namespace) -> None:
    keys = [k for k in ("instructions", "cycles", "loads", "stores", "data_bytes") if k in regions[0]]
    average = "mean" if opts.mean else "median"
    cycles = f"; cycles modelled for {opts.core}" if "cycles" in keys else ""
    print(f"{average} per run{cycles}\n{'region':<32}{'runs':>5}" + "".join(f"{k:>15}" for k in keys))
    for r in regions:
        note = f"  ({r['estimated_share']:.0%} from sampling)" if r.get("estimated_share", 0) >= 0.01 else ""
        print(f"{r['name']:<32}{r['runs']:>5}" + "".join(f"{r[k][average]:>15,}" for k in keys) + note)
        for row in r.get("profile", [])[:15]:
            print(f"  {row['function'][-35:]:<35}" + "".join(f"{row[k]:>15,}" for k in keys if k in row))
