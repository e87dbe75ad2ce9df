"""Model every operation on both cores, print the tables in Markdown and draw the chart. See model-arm."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ARM_CYCLES = Path(__file__).resolve().with_name("arm-cycles")
CORES = ("a72", "a76")


class Peer(NamedTuple):
    """The fastest other code, in thousands of cycles from the same model, built by gcc 12 at -O3."""

    name: str
    a72: tuple[int, ...]
    a76: tuple[int, ...] = ()


REFERENCE = "reference C"
PEERS = {
    "smaug-128": Peer(REFERENCE, (137, 126, 167), (83, 77, 103)),
    "smaug-192": Peer(REFERENCE, (280, 261, 325), (164, 155, 194)),
    "smaug-256": Peer(REFERENCE, (455, 430, 517), (267, 256, 308)),
    "haetae-2": Peer(REFERENCE, (2811, 11663, 262)),
    "haetae-3": Peer(REFERENCE, (4539, 14149, 455)),
    "haetae-5": Peer(REFERENCE, (3951, 20141, 544)),
    "saber": Peer("neon-ntt", (104, 135, 139), (78, 100, 104)),
    "csidh-512": Peer("ARMv8-CSIDH", (650_000,)),
    "smaug-r1-128": Peer(REFERENCE, (92, 112, 134), (66, 81, 97)),
    "smaug-r1-192": Peer(REFERENCE, (146, 170, 195), (104, 124, 142)),
    "smaug-r1-256": Peer(REFERENCE, (266, 289, 316), (190, 210, 229)),
}
RUNS = {"haetae": 200, "csidh": 8}  # their rejection loops vary; the others take 7


def model(pqtool: str, core: str, scheme: str) -> dict[str, float]:
    """Thousands of cycles for each operation."""
    runs = RUNS.get(scheme.partition("-")[0], 7)
    command = [str(ARM_CYCLES), "--json", "--core", core, pqtool, "bench", "--marks", "--runs", str(runs), scheme]
    regions = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["regions"]
    average = "median" if runs == 7 else "mean"
    cycles = {region["name"].split("/")[1]: region["cycles"][average] / 1000 for region in regions}
    return {"nike": cycles["nike"]} if "nike" in cycles else cycles


def speedups(theirs: tuple[int, ...], ours: dict[str, float]) -> dict[str, float]:
    return {operation: peer / cycles for peer, (operation, cycles) in zip(theirs, ours.items(), strict=False)}


def table(core: str, figures: dict[str, dict[str, float]]) -> str:
    rows = [f"| Scheme | pqtool, {core.upper()} | Peer | Its cycles | Speed-up |", "|---|---|---|---|---|"]
    for scheme, ours in figures.items():
        theirs = getattr(PEERS[scheme], core)
        cells = [
            scheme,
            " / ".join(f"{cycles:,.0f}" for cycles in ours.values()),
            PEERS[scheme].name if theirs else "",
            " / ".join(f"{cycles:,}" for cycles in theirs),
            " / ".join(f"{speedup:.2f}" for speedup in speedups(theirs, ours).values()),
        ]
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


def chart(figures: dict[str, dict[str, float]]) -> str:
    """A bar for each operation's speed-up on the A72."""
    left, unit, step, top = 170, 76, 16, 56
    shapes, y = [], top
    for scheme, ours in figures.items():
        if "-r1-" in scheme:
            continue
        shapes.append(f'<text x="12" y="{y + 11}" font-weight="bold">{scheme}</text>')
        for index, (operation, speedup) in enumerate(speedups(PEERS[scheme].a72, ours).items()):
            against = f" {PEERS[scheme].name}" if index == 0 else ""
            shapes += [
                f'<text x="{left - 8}" y="{y + 11}" text-anchor="end">{operation}</text>',
                f'<rect x="{left}" y="{y}" width="{speedup * unit:.0f}" height="{step - 3}" fill="#2f6fab"/>',
                f'<text x="{left + speedup * unit + 6:.0f}" y="{y + 11}">{speedup:.2f}×{against}</text>',
            ]
            y += step
        y += step // 2
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="800" height="{y + 8}" font-family="sans-serif" font-size="12">',
            '<rect width="100%" height="100%" fill="white"/>',
            '<text x="12" y="24" font-size="15">Speed-up over the fastest other code, in modelled Cortex-A72 cycles</text>',
            *shapes,
            f'<path d="M{left + unit} {top - 6}V{y}" stroke="#e08a00" stroke-dasharray="3"/>',
            f'<text x="{left + unit}" y="{top - 10}" text-anchor="middle">equal</text>',
            "</svg>\n",
        ]
    )


def main() -> None:
    pqtool, picture = sys.argv[1:]
    with ThreadPoolExecutor(len(CORES)) as pool:
        results = list(pool.map(lambda core: {scheme: model(pqtool, core, scheme) for scheme in PEERS}, CORES))
    print("\n\n".join(table(core, figures) for core, figures in zip(CORES, results, strict=True)))
    Path(picture).write_text(chart(results[0]))


if __name__ == "__main__":
    main()
