"""Runs a snippet's claims on one mutant, under limits of time and memory."""

import resource
import signal
import subprocess
from pathlib import Path
from typing import NamedTuple

MEMORY = 1 << 30


class Result(NamedTuple):
    fate: str  # survived, refuted, crashed or timed out
    detail: str = ""


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_claim(driver: Path, snippet: str, claim: int, mutant: int, seconds: float) -> Result:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.setitimer(signal.ITIMER_PROF, seconds)  # CPU time, so a busy machine is no harm.

    command = [str(driver), snippet, str(claim), str(mutant)]
    done = subprocess.run(command, preexec_fn=limit, capture_output=True, text=True, check=False)
    if done.returncode == -signal.SIGPROF:
        return Result("timed out", f"claim {claim}")
    if done.returncode != 0:
        return Result("crashed", done.stderr)
    return Result("refuted", done.stdout) if done.stdout else Result("survived")


def time_limits(driver: Path, snippet: str) -> dict[int, float]:
    """The seconds that a mutant gets for each claim, cheapest claim first."""
    limits = {}
    for claim in range(int(subprocess.check_output([driver, snippet]))):
        start = cpu_seconds()
        result = run_claim(driver, snippet, claim, 0, 600)
        assert result.fate == "survived", f"{snippet} fails with no mutant: {result}"
        limits[claim] = 0.5 + 10 * (cpu_seconds() - start)
    return dict(sorted(limits.items(), key=lambda item: item[1]))


def run(
    driver: Path, snippet: str, mutant: int, limits: dict[int, float], *, patient: bool = True
) -> Result:
    """Stops at the first claim that fails. A time-out is weaker evidence: if patient, look on."""
    worst = Result("survived")
    for claim, seconds in limits.items():
        result = run_claim(driver, snippet, claim, mutant, seconds)
        if result.fate == "timed out" and patient:
            worst = result
        elif result.fate != "survived":
            return result
    return worst
