"""The modelled cores, and the corrections to LLVM's tables for each."""

from typing import NamedTuple

Rules = list[tuple[str, str]]

# Where LLVM's tables are wrong for a core, an instruction is replaced by a stand-in
# with the right cost and the same dependencies. The rules apply in order.
ALWAYS: Rules = [
    (r"bl(r?) (.*)", r"b\1 \2"),  # a call is a branch, not 100 cycles
    (r"(?:swp|cas|(?:ld|st)(?:add|clr|eor|set|apr))\w* .*(\[\w+\])", r"ldr xzr, \1"),  # atomics have no entry
]
WRITEBACK: Rules = [  # a store's pointer update does not wait for the stored data
    (r"(st\w+ .*, \[(\w+)\]), .*", r"\1\nadd \2, \2, #1"),
    (r"(st\w+ .*\[(\w+)), #.*\]!", r"\1]\nadd \2, \2, #1"),
]
BUSY = "\nmul wzr, wzr, wzr"  # holds the scalar multiplier for one more cycle
V = r"(v\d+)\.\w+"
A72: Rules = [
    *WRITEBACK,
    (r"((?:mul|madd|msub|mneg) x.*)", r"\1" + BUSY * 2),  # one every 3 cycles
    (r"([su]mulh .*)", r"\1" + BUSY * 3),  # one every 4 cycles
    (r"ror (.*#.*)", r"lsr \1"),  # a plain one-cycle operation
    (r"(?:zip|uzp)[12] (.*)", r"trn1 \1"),  # one micro-op, not three
    # Vector shifts have one pipe, not two.
    (rf"s[lr]i {V}, {V}, #.*", r"usra \1.4s, \2.4s, #1"),
    (rf"(?:shl|[su]shr|shrn2?|[su]?shll2?) {V}, {V}, #.*", r"urshr \1.4s, \2.4s, #1"),
]
A76: Rules = [
    *WRITEBACK,
    (r"([su]mulh .*)", r"\1" + BUSY),  # one every 4 cycles
    # A multiply by a lane costs as much as a multiply by a vector.
    (
        r"((?:mul|ml[as]|sqr?dmulh|sqrdml[as]h|(?:[su]|sqd)m(?:ull|l[as]l)2?) v\w+\.\w+, v\d+(\.\w+), v\d+)\.[hs]\[\d\]",
        r"\1\2",
    ),
    # Chained accumulations issue back to back.
    (r"[su]r?sra (v.*)", r"urshr \1"),
    (r"([su]m)l[as]l(2? .*)", r"\1ull\2"),
    (r"ml[as] (v.*)", r"mul \1"),
    (r"str q(\d+), \[(\w+).*", r"st1 {v\1.2d}, [\2]"),  # one store, not two
]


class Core(NamedTuple):
    qemu_cpu: str
    mca_cpu: str
    mca_options: list[str]
    stand_ins: Rules


CORES = {
    # LLVM's Cortex-A57 model. The cap on results in flight was fitted to Pi 4 timings.
    "a72": Core("cortex-a72", "cortex-a72", ["-register-file-size=24"], A72),
    # LLVM gives the A76 the A57 model too; the Neoverse N1 is the A76's server twin.
    "a76": Core("cortex-a76", "neoverse-n1", ["-dispatch=4"], A76),
    # A rough guide only. LLVM's own A53 model is further off than that of its successor.
    "a53": Core("cortex-a53", "cortex-a55", [], []),
}
