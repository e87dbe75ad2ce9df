"""Time pqtool by turns with CIRCL, age and minisign, as whole programs. See compare-peers."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable

Command = list[str]

CORES = {"two cores": ["taskset", "-c", "0,1"], "one core": ["taskset", "-c", "0"]}


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def seconds(command: Command) -> float:
    """From start to exit. `subprocess` would add a noticeable time of its own to a short run."""
    program, environment = shutil.which(command[0]) or command[0], dict(os.environb)
    no_output = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(program, command, environment, file_actions=no_output), 0)
    elapsed = time.perf_counter() - start
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return elapsed


def peak_mib(command: Command) -> float:
    """From GNU time, because a child of this process would start with this process's own peak."""
    timed = subprocess.run(["time", "-f%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(timed.stderr) / 1024


def row(task: str, ours: float, peer: str, theirs: float, note: str = "") -> None:
    print(f"{task:<32}{1000 * ours:>9.2f}  {peer:<8}{1000 * theirs:>9.2f}{theirs / ours:>7.2f}  {note}")


def race(task: str, ours: Command, theirs: Command, runs: int, average: Callable[[Iterable[float]], float]) -> None:
    times = [(seconds(ours), seconds(theirs)) for _ in range(runs)]
    memory = f"{peak_mib(ours):.1f} MiB against {peak_mib(theirs):.1f}"
    peer = next(word for word in theirs if word in ("age", "minisign"))
    row(task, average(pair[0] for pair in times), peer, average(pair[1] for pair in times), memory)


def compare_csidh(pqtool: str) -> None:
    def our_mean() -> float:
        results = json.loads(output(pqtool, "bench", "--json", "--runs", "16", "csidh-512"))["results"]
        return float(results[1]["ns"])

    means = [(our_mean(), float(output("circl", "time", "16"))) for _ in range(3)]
    row("csidh-512 nike", min(pair[0] for pair in means) / 1e9, "CIRCL", min(pair[1] for pair in means) / 1e9)


def compare_files(pqtool: str) -> None:
    output("age-keygen", "-pq", "-o", "key")
    output("age-keygen", "-y", "-o", "recipient", "key")
    for form, flags, runs in (("", [], 9), (" armored", ["--armor"], 3)):
        output("age", *flags, "-R", "recipient", "-o", "large.age", "large")
        for cores, prefix in CORES.items():
            ours, theirs = [*prefix, pqtool], [*prefix, "age"]
            race(
                f"seal 1 GiB{form}, {cores}",
                [*ours, "seal", "-q", *flags, "-r", "recipient", "large"],
                [*theirs, *flags, "-R", "recipient", "large"],
                runs,
                min,
            )
            race(
                f"open 1 GiB{form}, {cores}",
                [*ours, "open", "-q", "-k", "key", "large.age"],
                [*theirs, "-d", "-i", "key", "large.age"],
                runs,
                min,
            )
    race(
        "seal 1 KiB, start to exit",
        [pqtool, "seal", "-q", "-r", "recipient", "small"],
        ["age", "-R", "recipient", "small"],
        300,
        statistics.median,
    )


def compare_signatures(pqtool: str) -> None:
    output(pqtool, "keygen", "--scheme", "haetae-2", "-o", "signer.key")
    output("minisign", "-G", "-W", "-s", "minisign.key", "-p", "minisign.pub")

    def both(task: str, file: str, prefix: Command, runs: int, average: Callable[[Iterable[float]], float]) -> None:
        ours, theirs = [*prefix, pqtool], [*prefix, "minisign", "-m", file]
        sign = [*ours, "sign", "-q", "-k", "signer.key", "--stamp", "--each", file]
        race(f"sign {task}", sign, [*theirs, "-S", "-s", "minisign.key"], runs, average)
        verify = [*ours, "verify", "-q", "-p", "signer.pub", file]
        race(f"verify {task}", verify, [*theirs, "-V", "-q", "-p", "minisign.pub"], runs, average)

    for cores, prefix in CORES.items():
        both(f"1 GiB, {cores}", "large", prefix, 9, min)
    both("1 KiB, start to exit", "small", [], 300, statistics.median)


def main() -> None:
    pqtool = sys.argv[1]
    print(f"{'Milliseconds':<32}{'pqtool':>9}  {'':<8}{'peer':>9}{'times':>7}")
    compare_csidh(pqtool)
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        os.chdir(folder)
        for name, pieces, piece in (("large", 1024, 1 << 20), ("small", 1, 1 << 10)):
            with open(name, "wb") as file:
                file.writelines([os.urandom(piece)] * pieces)
        compare_files(pqtool)
        compare_signatures(pqtool)


if __name__ == "__main__":
    main()
