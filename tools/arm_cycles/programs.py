"""Running the external programs that do the work."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn


def die(message: object) -> NoReturn:
    sys.exit(f"arm-cycles: {message}")


def call(names: Sequence[str], args: Sequence[str | Path], text: str = "") -> str:
    """Run the first of these programs that is installed; return its output."""
    program = next(filter(shutil.which, names), None) or die(f"{names[0]} is not installed")
    done = subprocess.run([program, *args], input=text, capture_output=True, text=True, check=False)
    if done.returncode:
        die(f"{program} failed:\n{done.stderr[max(done.stderr.find('error'), 0) :][:500]}")
    return done.stdout


def llvm(tool: str, args: Sequence[str], text: str = "") -> str:
    """The version is fixed because other versions give other cycle counts."""
    return call([f"llvm-{tool}-{os.environ.get('ARM_CYCLES_LLVM', '19')}"], args, text)


def plugin() -> Path:
    """The compiled qemu plugin, built on first use."""
    source = Path(__file__).resolve().with_name("plugin.c")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "arm-cycles"
    built = cache / (hashlib.sha256(source.read_bytes()).hexdigest()[:16] + ".so")
    if not built.exists():
        cache.mkdir(parents=True, exist_ok=True)
        partial = built.with_suffix(f".{os.getpid()}")
        call(["cc", "gcc"], ["-O2", "-shared", "-fPIC", "-o", partial, source])
        partial.replace(built)
    return built
