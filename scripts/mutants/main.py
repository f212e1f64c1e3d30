"""Tries every mutant, and holds the survivors against the list of equivalent ones."""

import argparse
import re
import sys
from collections import Counter
from itertools import zip_longest

import build
import cpp
import listing
import trial
from listing import Mutant
from trial import Result

KINDS = ("same", "choice", "speed")


def equivalents(language: str) -> dict[str, str]:
    """The kind of each listed mutant. A line `KIND: reason` heads the indented ones after it."""
    kinds, kind = {}, ""
    for line in (build.HERE / f"equivalent-{language}.txt").read_text().splitlines():
        if line.startswith(" "):
            kinds[line.strip()] = kind
        elif line and not line.startswith("#"):
            kind, _, reason = line.partition(": ")
            assert kind in KINDS and reason, f"expected a kind and a reason: {line}"
    return kinds


# Each mutant's name, with its result if it compiles.
Results = list[tuple[str, Result | None]]


def try_rust(names: list[str]) -> Results:
    mutants = {name: listing.mutants(name) for name in names}
    viable = {name: build.viable(name, mutants[name]) for name in names}
    switched = build.driver("switched", {it: build.switched(it, viable[it]) for it in names})
    results: dict[Mutant, Result] = {}
    limits, as_text = {}, []
    for name in names:
        print(f"{name}: {len(viable[name])} mutants", file=sys.stderr)
        limits[name] = trial.time_limits(switched, name)
        own = [mutant for mutant in viable[name] if mutant.function]
        results |= {it: trial.run(switched, name, it.number, limits[name]) for it in own}
        # A constant takes no switch. Other snippets use the same build for a control, but
        # for `coin_turning`, whose claims call `nimber`.
        refuted = [it for it in own if results[it].fate == "refuted" and name != "coin_turning"]
        constants = [mutant for mutant in viable[name] if not mutant.function]
        as_text.append(constants or refuted[len(refuted) // 2 :][:1])
    for batch in zip_longest(*as_text):
        chosen = [mutant for mutant in batch if mutant]
        textual = build.driver("textual", {mutant.snippet: mutant.text() for mutant in chosen})
        for mutant in chosen:
            result = trial.run(textual, mutant.snippet, 0, limits[mutant.snippet])
            assert results.setdefault(mutant, result) == result, f"as text, {mutant}: {result}"
    return [(str(mutant), results.get(mutant)) for name in names for mutant in mutants[name]]


def try_cpp(names: list[str]) -> Results:
    driver = build.driver("cpp", {})
    results: Results = []
    for name in names:
        mutants = cpp.mutants(name)
        library, viable = cpp.library(name, mutants)
        print(f"{name}: {len(viable)} mutants", file=sys.stderr)
        limits = trial.time_limits(driver, str(library))
        tried = {
            it: trial.run(driver, str(library), it.number, limits, patient=False) for it in viable
        }
        results += [(str(mutant), tried.get(mutant)) for mutant in mutants]
    return results


def faults(
    results: list[tuple[str, Result]], kinds: dict[str, str], skipped: set[str]
) -> list[str]:
    found = []
    for mutant, (fate, _) in results:
        kind = kinds.get(mutant)
        if kind is None and fate == "survived":
            found.append(f"survives, and is not listed: {mutant}")
        elif kind and fate != "survived" and (kind, fate) != ("speed", "timed out"):
            found.append(f"is listed, but {fate}: {mutant}")
    gone = sorted(kinds.keys() - dict(results).keys())
    gone = [line for line in gone if re.split(r"\W", line)[0] not in skipped]
    return found + [f"is listed, but is no mutant: {line}" for line in gone]


def main() -> None:
    parser = argparse.ArgumentParser(prog="mutants.sh")
    parser.add_argument("--lang", choices=["rust", "cpp"], default="rust")
    parser.add_argument("names", nargs="*", metavar="NAME")
    args = parser.parse_args()
    sources, try_all = (cpp.SOURCES, try_cpp) if args.lang == "cpp" else (listing.SOURCES, try_rust)
    names, kinds = args.names or list(sources), equivalents(args.lang)
    if unknown := set(names) - sources.keys():
        parser.error(f"no such snippet: {', '.join(sorted(unknown))}")
    mutants = try_all(names)
    results = [(mutant, result) for mutant, result in mutants if result]
    log = [f"{fate}\t{mutant}\t{detail[:200]!r}\n" for mutant, (fate, detail) in results]
    (build.WORK / f"results-{args.lang}.tsv").write_text("".join(log))

    counts = Counter(
        f"equivalent ({kinds[mutant]})" if mutant in kinds else result.fate
        for mutant, result in results
    )
    rows = [("mutants", len(mutants)), ("unviable", len(mutants) - len(results))]
    print("\n".join(f"{count:>5}  {label}" for label, count in rows + sorted(counts.items())))
    sys.exit("\n".join(faults(results, kinds, sources.keys() - set(names))) or None)


if __name__ == "__main__":
    main()
