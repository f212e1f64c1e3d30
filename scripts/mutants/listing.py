"""Asks cargo-mutants for the mutants of the snippets."""

import json
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = {path.stem: path.read_text() for path in sorted(ROOT.glob("snippets/*.rs"))}
SIGNATURE = re.compile(r"^ *(?:pub )?fn (\w+)[^{]*", re.MULTILINE)


@dataclass(frozen=True)
class Function:
    name: str
    signature: str
    body: range


@dataclass(frozen=True)
class Mutant:
    number: int
    snippet: str
    function: Function | None  # None in a constant.
    span: range
    replacement: str

    def text(self, part: range | None = None) -> str:
        """The mutated file, or a part of it."""
        source = SOURCES[self.snippet]
        part = part or range(len(source))
        before, after = source[part.start : self.span.start], source[self.span.stop : part.stop]
        return f"{before}{self.replacement} {after}"

    def __str__(self) -> str:
        line = marked_line(SOURCES[self.snippet], self.span, self.replacement)
        return f"{self.snippet}::{self.function.name if self.function else 'const'}  {line}"


def marked_line(source: str, span: range, replacement: str) -> str:
    """Names a mutant by its line's text, which outlasts a line number."""
    before, old, after = source[: span.start], source[span.start : span.stop], source[span.stop :]
    change = f"⟦{old if len(old.splitlines()) == 1 else '…'} → {replacement}⟧"
    return (before.rpartition("\n")[2] + change + after.partition("\n")[0]).strip()


def offsets(source: str, span: dict[str, dict[str, int]]) -> range:
    lines = source.splitlines(keepends=True)
    ends = (span["start"], span["end"])
    return range(*(sum(map(len, lines[: end["line"] - 1])) + end["column"] - 1 for end in ends))


def function_at(source: str, span: range) -> Function:
    signature = SIGNATURE.search(source, source.rfind("\n", 0, span.start))
    assert signature
    return Function(signature[1], signature[0], range(signature.end(), span.stop))


def laid_bare(source: str) -> str:
    """cargo-mutants passes over macros and methods called `new`. This keeps every offset."""
    for hidden, plain in [("fn new", "fn neu"), ("assert!", "assert "), ("vec!", "    ")]:
        source = source.replace(hidden, plain)
    return source


def mutants(snippet: str) -> list[Mutant]:
    source = SOURCES[snippet]
    with tempfile.TemporaryDirectory() as crate:
        manifest = '[package]\nname = "snippet"\nedition = "2024"\n[lib]\npath = "lib.rs"\n'
        Path(crate, "Cargo.toml").write_text(manifest)
        Path(crate, "lib.rs").write_text(laid_bare(source))
        command = ["cargo", "mutants", "--list", "--json", "--no-shuffle", "--dir", crate]
        listed = json.loads(subprocess.check_output(command))
    assert listed, f"{snippet} has no mutants"
    # A snippet keeps its numbers when another changes, which spares the compiler.
    first = 10_000 * (list(SOURCES).index(snippet) + 1)
    return [
        Mutant(
            number,
            snippet,
            it["function"] and function_at(source, offsets(source, it["function"]["span"])),
            offsets(source, it["span"]),
            it["replacement"],
        )
        for number, it in enumerate(listed, first)
    ]
