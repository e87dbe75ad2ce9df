"""Running a program under qemu and reading what it executed."""

import bisect
import os
import re
import shutil
import subprocess
import sys
import tempfile
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from .cores import CORES
from .programs import die, llvm, plugin


def readable(name: str) -> str:
    """Finish demangling a Rust symbol."""
    name = re.sub(r"::h[0-9a-f]{16}\b.*", "", name).replace("..", "::")
    signs = {"LT": "<", "GT": ">", "C": ",", "RF": "&"}
    return re.sub(
        r"\$(u\w\w|[A-Z]+)\$", lambda m: chr(int(m[1][1:], 16)) if m[1][0] == "u" else signs.get(m[1], ""), name
    )


@dataclass
class Run:
    """One pass through a region: how often each chunk ran, and its use of memory if counted."""

    chunks: dict[int, int] = field(default_factory=dict)
    accesses: dict[str, int] = field(default_factory=dict)


class Trace:
    """Runs the program and holds what the plugin recorded."""

    def __init__(self, opts: Namespace) -> None:
        self.program: str = opts.program
        with open(self.program, "rb") as file:
            header = file.read(20)
        if header[:4] != b"\x7fELF" or header[18:] not in (b"\xb7\0", b"\x28\0"):
            die(f"{self.program} is not an Arm Linux program")
        self.is64 = header[18] == 0xB7
        qemu, root = ("qemu-aarch64", "aarch64-linux-gnu") if self.is64 else ("qemu-arm", "arm-linux-gnueabihf")
        qemu = shutil.which(qemu) or die(f"{qemu} is not installed")
        # Stack alignment steers memcpy and friends, so the strings above the stack keep one size.
        env = dict(setting.partition("=")[::2] for setting in opts.env)
        env["PAD"] = "." * (-2 * len(os.fsencode(self.program)) % 4096)
        self.blocks: list[tuple[int, list[str]]] = []  # address, machine words
        self.chunks: list[tuple[list[int], list[int]]] = []  # lead-in blocks, own blocks
        self.runs: dict[str, list[Run]] = defaultdict(list)
        with tempfile.NamedTemporaryFile("r", errors="replace") as log:
            mem = ",mem=on" if opts.mem or not self.is64 else ""
            whole = ",whole=on" if opts.whole else ""
            command = [qemu, "-seed", "1", "-L", os.environ.get("QEMU_LD_PREFIX", f"/usr/{root}")]
            command += ["-cpu", CORES[opts.core].qemu_cpu] if self.is64 else []
            command += ["-plugin", f"{plugin()},out={log.name}{mem}{whole}", self.program, *opts.args]
            if status := subprocess.run(command, env=env, stdout=sys.stderr, check=False).returncode:
                die(f"the program ended with status {status}")
            self.read(log)
        if not self.runs:
            die("the program completed no marked region (see --help)")

    def read(self, log: Iterable[str]) -> None:
        for line in log:
            if not line.endswith("\n"):
                break  # an unflushed tail, written after the last region
            kind, rest = line[0], line[2:-1]
            if kind == "T":
                self.loaded_at = int(rest)
            elif kind == "B":
                address, code = rest.split()
                self.blocks.append((int(address), re.findall(".{8}", code)))
            elif kind == "C":
                lead, *ids = map(int, rest.split())
                self.chunks.append((ids[:lead], ids[lead:]))
            elif kind == "R":
                self.runs[rest].append(run := Run())
            elif kind == "N":
                chunk, count = map(int, rest.split())
                run.chunks[chunk] = count
            elif kind == "M":
                loads, stores, lines = map(int, rest.split())
                run.accesses = {"loads": loads, "stores": stores, "data_bytes": 64 * lines}

    def words(self, ids: Iterable[int]) -> list[str]:
        return [word for i in ids for word in self.blocks[i][1]]

    def function_names(self) -> list[str]:
        """The name of the function that holds each block."""
        elf = llvm("readelf", ["-lsWC", self.program])
        text = re.search(r"LOAD +\S+ (\S+) \S+ \S+ (\S+) R.E", elf) or die("the program has no code segment")
        start, size = int(text[1], 16), int(text[2], 16)
        found = re.findall(r": (\w+) +\w+ (?:FUNC +\w+|NOTYPE +GLOBAL) +\w+ +\d+ (.+)", elf)
        symbols = sorted((int(address, 16) & ~1, readable(name)) for address, name in found)
        names = []
        for address, _ in self.blocks:
            offset = address - self.loaded_at
            i = bisect.bisect(symbols, (start + offset + 1,))
            names.append("(shared library)" if not 0 <= offset < size else symbols[i - 1][1] if i else "(no symbol)")
        return names
