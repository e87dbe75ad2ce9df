"""Count instructions and model cycles for marked regions of an Arm Linux program.

The program runs under qemu-user, and llvm-mca times the instructions it executed.
A mark is a write to file descriptor -77, which on real hardware only fails:

    write(-77, "keygen", 6);    opens the region "keygen" (and ends any open one)
    write(-77, "", 0);          ends it

Regions with the same name are summarised together. The program's own output goes
to standard error. 32-bit programs get instruction and memory counts, no cycles.
Cycles are modelled, not measured: see docs/cycle-model.md for how far to trust them.
"""

import argparse
import json
import signal

from .cores import CORES
from .programs import die
from .report import show, summarise
from .trace import Trace


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="arm-cycles", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("--core", choices=CORES, default="a72", help="a72: Pi 4 (default), a76: Pi 5, a53: Pi 3")
    add("--profile", action="store_true", help="add each function's own cost (mean per run)")
    add("--json", action="store_true", help="print JSON, with every run and the whole profile")
    add("--mean", action="store_true", help="print means instead of medians")
    add("--count", action="store_true", help="count instructions only (much faster)")
    add("--mem", action="store_true", help="also count loads, stores and data touched (always on for 32-bit)")
    add("--whole", action="store_true", help="ignore marks: one region, from the loader's start to the exit")
    add("--stock", action="store_true", help="use LLVM's model without this tool's corrections")
    add(
        "--budget",
        type=int,
        default=600_000,
        metavar="N",
        help="distinct instructions to time before resorting to sampling (default %(default)s)",
    )
    add("--env", action="append", default=[], metavar="K=V", help="set a variable (the program inherits none)")
    add("program")
    add("args", nargs=argparse.REMAINDER)
    opts = parser.parse_args()
    if opts.budget < 1:
        parser.error("--budget must be positive")
    try:
        regions = list(summarise(Trace(opts), opts))
    except OSError as error:
        die(error)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    if opts.json:
        print(json.dumps({"core": opts.core, "stock": opts.stock, "regions": regions}))
    else:
        show(regions, opts)


if __name__ == "__main__":
    main()
