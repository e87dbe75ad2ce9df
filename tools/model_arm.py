"""Model every operation on both cores, print the tables in Markdown and draw the chart. See model-arm."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

ARM_CYCLES = Path(__file__).resolve().with_name("arm-cycles")
CORES = ("a72", "a76")


class Peer(NamedTuple):
    """The fastest other code, in thousands of cycles from the same model, built by gcc 12 at -O3."""

    name: str
    a72: tuple[float, ...] = ()
    a76: tuple[float, ...] = ()


def with_x25519(kem: Peer) -> Peer:
    """A hybrid has no peer, so it meets the sum of the best halves. s2n-bignum has the best X25519."""

    def joined(cycles: tuple[float, ...], base: int, shared: int) -> tuple[float, ...]:
        return cycles[0] + base, cycles[1] + base + shared, cycles[2] + shared

    return Peer(f"{kem.name} + s2n-bignum", joined(kem.a72, 63, 132), joined(kem.a76, 45, 99))


REFERENCE, AUTHORS = "reference C", "authors' NEON"
UNMODELLED = Peer("")
PEERS = {
    "x-wing": Peer("mlkem-native + s2n-bignum", (143, 283, 386), (93, 198, 259)),
    "ml-kem-512": UNMODELLED,
    "ml-kem-768": Peer("mlkem-native", (79, 86, 110), (47, 53, 67)),
    "ml-kem-1024": UNMODELLED,
    "ml-dsa-44": Peer("mldsa-native", (198, 562, 194), (112, 388, 117)),
    "ml-dsa-65": Peer("mldsa-native", (344, 938, 324), (194, 650, 192)),
    "ml-dsa-87": UNMODELLED,
    "smaug-128": Peer(REFERENCE, (137, 126, 167), (83, 77, 103)),
    "smaug-192": (SMAUG_192 := Peer(REFERENCE, (280, 261, 325), (164, 155, 194))),
    "smaug-256": Peer(REFERENCE, (455, 430, 517), (267, 256, 308)),
    "ntru-plus-768": Peer(AUTHORS, (45.5, 48.3, 40.8), (37.0, 36.8, 32.5)),
    "ntru-plus-864": (NTRU_PLUS_864 := Peer(AUTHORS, (52.8, 57.9, 50.6), (41.2, 43.3, 38.6))),
    # Its keygen retries. The A72's figure is the mean, and the A76's is for no retry, which favours the peer.
    "ntru-plus-1152": Peer(AUTHORS, (79.4, 73.8, 63.6), (55.0, 56.3, 50.8)),
    "smaug-192-x25519": with_x25519(SMAUG_192),
    "ntru-plus-864-x25519": with_x25519(NTRU_PLUS_864),
    "haetae-2": Peer(REFERENCE, (2811, 11663, 262)),
    "haetae-3": Peer(REFERENCE, (4539, 14149, 455)),
    "haetae-5": Peer(REFERENCE, (3951, 20141, 544)),
    "saber": Peer("neon-ntt", (104, 135, 139), (78, 100, 104)),
    "csidh-512": Peer("ARMv8-CSIDH", (650_000,)),
    "smaug-r1-128": Peer(REFERENCE, (92, 112, 134), (66, 81, 97)),
    "smaug-r1-192": Peer(REFERENCE, (146, 170, 195), (104, 124, 142)),
    "smaug-r1-256": Peer(REFERENCE, (266, 289, 316), (190, 210, 229)),
}
# These have rejection loops, and get the mean of so many runs. The others get the median of 7.
MEAN_RUNS = {"haetae": 200, "ml-dsa": 200, "ntru-plus-1152": 200, "csidh": 8}

BULK_BYTES = 4 << 20
# In cycles a byte. These hash or seal 64 KiB in place, while pqtool's figures include a copy from memory.
BULK_PEERS = {
    "seal": (OPENSSL := Peer("OpenSSL's ChaCha20-Poly1305", (4.4,), (3.2,))),
    "open": OPENSSL,
    "sign": (MINISIGN := Peer("BLAKE2b, as in minisign", (6.1,), (4.2,))),
    "stamp": MINISIGN,
}

# Each on 1 KiB, with the files that `commands` makes.
COMMANDS = {
    "`seal`, x-wing": "seal -r x-wing.pub -o again.age data",
    "`open`, x-wing": "open -k x-wing.key -o again data.age",
    "`verify`, ml-dsa-65": "verify -p ml-dsa-65.pub -s ml-dsa-65.sig data",
    "`verify`, haetae-2": "verify -p haetae-2.pub -s haetae-2.sig data",
}

Figures = dict[str, float]  # by operation


def regions(pqtool: str, options: str, arguments: str, folder: str | None = None) -> list[Any]:
    command = [str(ARM_CYCLES), "--json", *options.split(), pqtool, *arguments.split()]
    return list(json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, cwd=folder).stdout)["regions"])


def by_operation(found: list[Any], quantity: str, average: str, unit: int) -> Figures:
    figures = {region["name"].split("/")[1]: region[quantity][average] / unit for region in found}
    return {"nike": figures["nike"]} if "nike" in figures else figures


def model(pqtool: str, core: str, scheme: str) -> Figures:
    """Thousands of cycles."""
    runs = next((runs for start, runs in MEAN_RUNS.items() if scheme.startswith(start)), None)
    found = regions(pqtool, f"--core {core}", f"bench --marks --runs {runs or 7} {scheme}")
    return by_operation(found, "cycles", "mean" if runs else "median", 1000)


def footprint(pqtool: str, scheme: str) -> Figures:
    """KiB of data touched on the A72, in whole cache lines."""
    found = regions(pqtool, "--count --mem", f"bench --marks --runs {1 if 'csidh' in scheme else 3} {scheme}")
    return by_operation(found, "data_bytes", "median", 1024)


def bulk(pqtool: str, core: str) -> Figures:
    """Cycles a byte. A few loops do all the work, so a small sample of them is enough."""
    return by_operation(
        regions(pqtool, f"--core {core} --budget 100000", "bench --marks --runs 1 --bulk"), "cycles", "mean", BULK_BYTES
    )


def commands(pqtool: str, core: str) -> Figures:
    """Thousands of cycles from the loader's start to the exit, without the system's own time."""
    with tempfile.TemporaryDirectory() as folder:

        def cycles(arguments: str, options: str = "") -> float:
            found = regions(pqtool, f"--whole --core {core} {options}", f"{arguments} --quiet", folder)
            return float(found[0].get("cycles", {}).get("mean", 0) / 1000)

        Path(folder, "data").write_bytes(bytes(1024))
        for scheme in ("x-wing", "ml-dsa-65", "haetae-2"):
            cycles(f"keygen --scheme {scheme} -o {scheme}.key", "--count")
        for scheme in ("ml-dsa-65", "haetae-2"):
            cycles(f"sign -k {scheme}.key -o {scheme}.sig data", "--count")
        cycles("seal -r x-wing.pub -o data.age data", "--count")
        return {name: cycles(arguments) for name, arguments in COMMANDS.items()}


def speedups(theirs: tuple[float, ...], ours: Figures) -> Figures:
    return {operation: peer / cycles for peer, (operation, cycles) in zip(theirs, ours.items(), strict=False)}


def cell(figures: Iterable[float], places: int = 0) -> str:
    return " / ".join(f"{figure:,.{places}f}" for figure in figures)


def markdown(heading: list[str], rows: Iterable[list[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]])


def scheme_table(core: str, figures: dict[str, Figures], footprints: dict[str, Figures] | None) -> str:
    def row(scheme: str, ours: Figures) -> list[str]:
        theirs = getattr(PEERS[scheme], core)
        peer = [PEERS[scheme].name if theirs else "", cell(theirs), cell(speedups(theirs, ours).values(), 2)]
        return [scheme, cell(ours.values()), *peer, *([cell(footprints[scheme].values())] if footprints else [])]

    heading = ["Scheme", f"pqtool, {core.upper()}", "Peer", "Its cycles", "Speed-up"]
    return markdown(heading + ["KiB touched"] * bool(footprints), (row(*entry) for entry in figures.items()))


def bulk_table(figures: list[Figures]) -> str:
    def row(operation: str) -> list[str]:
        ours, peer = [core[operation] for core in figures], BULK_PEERS.get(operation, UNMODELLED)
        theirs = peer.a72 + peer.a76
        ratios = (other / own for other, own in zip(theirs, ours, strict=False))
        return [operation, cell(ours, 2), peer.name, cell(theirs, 1), cell(ratios, 2)]

    return markdown(["Cycles a byte", "pqtool, A72 / A76", "Peer", "Its cycles", "Speed-up"], map(row, figures[0]))


def command_table(figures: list[Figures]) -> str:
    rows = ([name, cell(core[name] for core in figures)] for name in COMMANDS)
    return markdown(["Whole command, 1 KiB", "Thousands of cycles, A72 / A76"], rows)


def chart(figures: dict[str, Figures]) -> str:
    """A bar for each operation's speed-up on the A72."""
    left, unit, step, top = 220, 76, 14, 56
    shapes, y = [], top
    for scheme, ours in figures.items():
        if "-r1-" in scheme or not PEERS[scheme].a72:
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
            f'<svg xmlns="http://www.w3.org/2000/svg" width="860" height="{y + 8}" font-family="sans-serif" font-size="12">',
            '<rect width="100%" height="100%" fill="white"/>',
            '<text x="12" y="24" font-size="15">Speed-up over the fastest other code, in modelled Cortex-A72 cycles</text>',
            *shapes,
            f'<path d="M{left + unit} {top - 6}V{y}" stroke="#e08a00" stroke-dasharray="3"/>',
            f'<text x="{left + unit}" y="{top - 10}" text-anchor="middle">equal</text>',
            "</svg>\n",
        ]
    )


def main() -> None:
    pqtool, picture = str(Path(sys.argv[1]).resolve()), Path(sys.argv[2])
    with ThreadPoolExecutor(len(CORES)) as pool:
        a72, a76 = pool.map(lambda core: {scheme: model(pqtool, core, scheme) for scheme in PEERS}, CORES)
        footprints = dict(zip(PEERS, pool.map(lambda scheme: footprint(pqtool, scheme), PEERS), strict=True))
        tables = [
            scheme_table("a72", a72, footprints),
            scheme_table("a76", a76, None),
            bulk_table(list(pool.map(lambda core: bulk(pqtool, core), CORES))),
            command_table(list(pool.map(lambda core: commands(pqtool, core), CORES))),
        ]
    print("\n\n".join(tables))
    picture.write_text(chart(a72))


if __name__ == "__main__":
    main()
