"""Builds the claims with mutated snippets: all mutants behind a switch, or a few as plain text."""

import json
import re
import shutil
import subprocess
from itertools import groupby
from pathlib import Path

from listing import ROOT, SOURCES, Function, Mutant

HERE = Path(__file__).parent
WORK = ROOT / "target/mutants"

SWITCH = """
extern crate self as grundy;
pub static MUTANT: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
/// Keeps each mutant a function of its own: one huge function is slow to compile.
#[inline(never)]
pub fn apart<T>(body: impl FnOnce() -> T) -> T { body() }
"""
# An overflow that the compiler foresees is left for the claims to catch.
NO_LINTS = "#![allow(warnings, arithmetic_overflow, unconditional_panic)]\n"


def write(path: Path, content: bytes) -> None:
    """Leaves an unchanged file alone, so that cargo does too."""
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def switched_body(source: str, function: Function, mutants: list[Mutant]) -> str:
    """Each arm is the whole mutated body, so it is parsed and typed as the textual mutant is."""
    opaque = re.search(r"-> impl (.*>)", function.signature)  # The arms must have one type.
    form = f"std::convert::identity::<Box<dyn {opaque[1]}>>(Box::new({{}}))" if opaque else "{}"
    arms = ""
    for mutant in mutants:
        path = WORK / f"bodies/{mutant.number}.rs"
        write(path, mutant.text(function.body).encode())
        body = form.format(f"include!({json.dumps(str(path), ensure_ascii=False)})")
        arms += f"{mutant.number} => grundy::apart(move || {body}),\n"
    arms += "_ => " + form.format(source[function.body.start : function.body.stop])
    return f"{{ match grundy::MUTANT.load(std::sync::atomic::Ordering::Relaxed) {{\n{arms} }} }}"


def switched(snippet: str, mutants: list[Mutant]) -> str:
    source = SOURCES[snippet]
    last_first = sorted(mutants, key=lambda mutant: -mutant.span.start)
    for function, own in groupby(last_first, lambda mutant: mutant.function):
        if function:
            body = switched_body(source, function, list(own))
            source = source[: function.body.start] + body + source[function.body.stop :]
    return source


def errors(source: str) -> str:
    """What the compiler has against one snippet, or nothing."""
    command = ["rustc", "-", "--edition=2024", "--crate-type=lib", "--emit=metadata"]
    command += ["--error-format=short", f"--out-dir={WORK}"]
    crate = NO_LINTS + SWITCH + source
    return subprocess.run(command, input=crate, text=True, capture_output=True, check=False).stderr


def viable(snippet: str, mutants: list[Mutant]) -> list[Mutant]:
    """Drops the mutants that compile neither behind the switch nor as text."""
    memo, key = WORK / f"viable/{snippet}.json", switched(snippet, mutants)
    if not memo.exists() or json.loads(memo.read_text())["key"] != key:
        kept = [mutant for mutant in mutants if mutant.function or not errors(mutant.text())]
        while complaints := errors(switched(snippet, kept)):
            blamed = set(map(int, re.findall(r"bodies/(\d+)\.rs:\d+:\d+: error", complaints)))
            dropped = [mutant for mutant in kept if mutant.number in blamed]
            assert dropped and all(errors(mutant.text()) for mutant in dropped), complaints
            kept = [mutant for mutant in kept if mutant not in dropped]
        write(memo, json.dumps({"key": key, "kept": [mutant.number for mutant in kept]}).encode())
    numbers = json.loads(memo.read_text())["kept"]
    return [mutant for mutant in mutants if mutant.number in numbers]


def driver(role: str, snippets: dict[str, str]) -> Path:
    """Builds a copy of the crate with these snippets, in the profile of the tests."""
    name = "plain"  # One for every role, so that each build reuses most of the last.
    paths = [*ROOT.glob("src/**/*"), *ROOT.glob("snippets/**/*"), *ROOT.glob("benches/**/*")]
    files = {str(path.relative_to(ROOT)): path.read_bytes() for path in paths if path.is_file()}
    # With other names, the copy can share the built dependencies and disturb nothing.
    manifest = (ROOT / "Cargo.toml").read_text().replace('name = "grundy"', f'name = "{name}"')
    texts = {
        "Cargo.toml": manifest.replace("[lib]", '[lib]\nname = "grundy"') + "[workspace]\n",
        "Cargo.lock": (ROOT / "Cargo.lock").read_text(),
        "src/lib.rs": NO_LINTS + (ROOT / "src/lib.rs").read_text() + SWITCH,
        "src/main.rs": NO_LINTS + (HERE / "driver.rs").read_text(),
    } | {f"snippets/{snippet}.rs": text for snippet, text in snippets.items()}
    for path, content in (files | {path: text.encode() for path, text in texts.items()}).items():
        write(WORK / name / path, content)
    command = ["cargo", "build", "--quiet", f"--bin={name}", f"--target-dir={ROOT}/target"]
    subprocess.run(command, cwd=WORK / name, check=True)
    return Path(shutil.copy(ROOT / "target/debug" / name, WORK / f"driver-{role}"))
