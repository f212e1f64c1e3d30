//! `grundy guess --brute`: from a brute force to a whole program, which is then held against the
//! known solution at sizes that the brute force cannot do.

use crate::common::{Folder, Run};
use crate::judged::Setup;

/// So large that no step is cut short on a slow machine.
const PATIENT: &str = "--budget 600s";
const READERS: &str = "import sys
from functools import lru_cache
tokens = sys.stdin.read().split()[::-1]
def num(): return int(tokens.pop())
def nums(count): return tuple(num() for _ in range(count))
";
const EACH_TEST: &str = "for _ in range(num()): print(solve())";

const BOUNDED_NIM: &str = "
@lru_cache(None)
def wins(a, k):
    return any(not wins(tuple(sorted(a[:i] + (x - take,) + a[i + 1:])), k)
               for i, x in enumerate(a) for take in range(1, min(x, k) + 1))
def solve():
    n, k = nums(2)
    return 'Alice' if wins(nums(n), k) else 'Bob'
";
const BOUNDED_NIM_SOLVED: &str = "
def solve():
    n, k = nums(2)
    total = 0
    for x in nums(n): total ^= x % (k + 1)
    return 'Alice' if total else 'Bob'
";
/// Each takes any card, and the answer is the first player's lead.
const CARDS: &str = "
@lru_cache(None)
def lead(a):
    return max((x - lead(a[:i] + a[i + 1:]) for i, x in enumerate(a)), default=0)
def solve():
    return lead(tuple(sorted(nums(num()))))
";
const CARDS_SOLVED: &str = "
def solve():
    a = sorted(nums(num()), reverse=True)
    return sum(a[::2]) - sum(a[1::2])
";
/// A move deletes two unequal neighbours.
const PAIRS: &str = "
@lru_cache(None)
def wins(s):
    return any(s[i] != s[i + 1] and not wins(s[:i] + s[i + 2:]) for i in range(len(s) - 1))
def solve():
    return 'yes' if wins(tokens.pop()) else 'no'
";
const PAIRS_SOLVED: &str = "
def solve():
    s = tokens.pop()
    return 'yes' if min(s.count('a'), s.count('b')) % 2 else 'no'
";
const BASH: &str = "
@lru_cache(None)
def wins(n, k):
    return any(not wins(n - take, k) for take in range(1, min(n, k) + 1))
def solve():
    return 'first' if wins(num(), num()) else 'second'
";
const BASH_SOLVED: &str = "
def solve():
    return 'first' if num() % (num() + 1) else 'second'
";
/// A move takes at most a third of a heap.
const THIRDS: &str = "
@lru_cache(None)
def wins(a):
    return any(not wins(tuple(sorted(a[:i] + (x - take,) + a[i + 1:])))
               for i, x in enumerate(a) for take in range(1, x // 3 + 1))
def solve():
    return 'first' if wins(tuple(sorted(nums(num())))) else 'second'
";
const THIRDS_SOLVED: &str = "
def solve():
    total = 0
    for x in nums(num()):
        while x % 3: x -= x // 3 + 1
        total ^= x // 3
    return 'first' if total else 'second'
";
/// Each player deletes a letter of their own that stands between two more.
const OWN_LETTERS: &str = "
@lru_cache(None)
def wins(s, own, other):
    return any(not wins(s[:i] + s[i + 1:], other, own) for i in range(len(s)) if s[i:i + 3] == own * 3)
def solve():
    return 'L' if wins(tokens.pop(), 'l', 'r') else 'R'
";
const OWN_LETTERS_SOLVED: &str = "
def solve():
    s = tokens.pop()
    spare = lambda runs: sum(max(len(run) - 2, 0) for run in runs)
    return 'L' if spare(s.split('r')) > spare(s.split('l')) else 'R'
";

fn folder(brute: &str, main: &str) -> Folder {
    let folder = Folder::new();
    folder.write("brute.py", format!("{READERS}{brute}\n{main}\n"));
    folder
}

/// Returns what `guess` said last.
fn solves(game: [&str; 2], main: &str, specs: [&str; 2], languages: &[&str]) -> Run {
    let ([brute, solved], [small, limits]) = (game, specs);
    let folder = folder(brute, main);
    folder.write("solved.py", format!("{READERS}{solved}\n{main}\n"));
    let guess = format!("guess --brute brute.py --input '{small}' --limits '{limits}' --seed 1");
    let runs = languages.iter().map(|language| {
        let run = folder.run(&format!("{guess} {PATIENT} --emit {language}"), 0);
        folder.write(&format!("a.{language}"), &run.stdout);
        for options in [format!("'{small}' -n 30"), format!("'{limits}' -n 120")] {
            let stress =
                format!("stress a.{language} --brute solved.py --seed 1 --input {options}");
            folder.run(&stress, 0);
        }
        run
    });
    runs.reduce(|_, later| later).unwrap()
}

#[test]
fn heaps_with_a_parameter_become_a_program_in_each_language() {
    let specs = [
        "t=1..100 / t*( n=1..3 k=1..5 / a[n]=1..12 )",
        "t=1..5 / t*( n=1..300 k=1..1e9 / a[n]=1..1e18 )",
    ];
    let run = solves([BOUNDED_NIM, BOUNDED_NIM_SOLVED], EACH_TEST, specs, &["cpp", "rs", "py"]);
    assert!(run.stderr.contains("xor(x mod (k + 1) for x in a)"), "{run}");
}

#[test]
fn a_score_that_passes_64_bits_at_the_limits_stays_exact() {
    let specs =
        ["t=1..100 / t*( n=1..6 / a[n]=-9..30 )", "t=1..5 / t*( n=1..99 / a[n]=-9e18..9e18 )"];
    let run = solves([CARDS, CARDS_SOLVED], EACH_TEST, specs, &["py", "cpp"]);
    assert!(run.stdout.contains("__int128"), "{run}");
}

#[test]
fn the_values_of_heaps_are_found_although_few_losses_hold_the_largest() {
    let specs = ["t=1..200 / t*( n=1..3 / a[n]=1..36 )", "t=1..5 / t*( n=1..9 / a[n]=1..1e4 )"];
    solves([THIRDS, THIRDS_SOLVED], EACH_TEST, specs, &["py"]);
}

#[test]
fn a_partisan_game_compares_a_count_with_its_mirror_image() {
    let specs = [r#"t=1..200 / t*( s[1..24]="lr" )"#, r#"t=1..5 / t*( s[1..999]="lr" )"#];
    solves([OWN_LETTERS, OWN_LETTERS_SOLVED], EACH_TEST, specs, &["py"]);
}

#[test]
fn without_a_count_of_tests_each_run_is_one_example() {
    let specs = [r#"s[1..9]="ab""#, r#"s[1..999]="ab""#];
    solves([PAIRS, PAIRS_SOLVED], "print(solve())", specs, &["rs"]);
}

#[test]
fn tests_may_run_to_the_end_of_the_input_or_to_a_mark() {
    for (end, main) in
        [("", "while tokens: print(solve())"), (" / 0 0", "while len(tokens) > 2: print(solve())")]
    {
        let [small, limits] =
            ["40", "1e9"].map(|top| format!("1..50*( n=1..{top} k=1..{top} ){end}"));
        solves([BASH, BASH_SOLVED], main, [&small, &limits], &["cpp", "py", "rs"]);
    }
}

#[test]
fn without_a_formula_it_says_what_was_learnt() {
    let noise = "import hashlib
def solve():
    residues = sorted(x % 3 for x in nums(num()))
    return 'WL'[hashlib.md5(bytes(residues)).digest()[0] % 2]";
    let guess = "guess --brute brute.py --input 't=1..200 / t*( n=1..9 / a[n]=1..30 )' --seed 1";
    let run = folder(noise, EACH_TEST).run(&format!("{guess} --budget 8s --emit cpp"), 1);
    assert_eq!(run.stdout, "");
    for words in ["no formula", "the order of a does not matter", "residues of a mod 3", "smallest"]
    {
        assert!(run.stderr.contains(words), "{words}: {run}");
    }
}

#[test]
fn a_brute_force_that_misbehaves_gets_a_message() {
    let guess = "guess --brute brute.py --input 't=1..20 / t*( n=1..50 )' --seed 1";
    for (solve, options, said) in [
        ("return 10 // (num() - 37)", PATIENT, "on the input\n  1\n  37"),
        ("print('thinking'); return num() % 2", PATIENT, "printed 4 lines for 2 tests"),
        ("return f'take {num()}'", PATIENT, "one of a few words, or one integer"),
        ("return (num() + len(tokens)) % 2", PATIENT, "may keep something from one test"),
        ("import time; time.sleep(99)", "--budget 4s", "lower the ranges of --input"),
        ("return num() % 2", "--limits 't=1 / t*( n=1..9 m=1..9 )'", "the same items as --input"),
    ] {
        let folder = folder(&format!("def solve(): {solve}"), EACH_TEST);
        let run = folder.run(&format!("{guess} {options}"), 2);
        assert!(run.stderr.contains(said), "{solve}: {run}");
    }
}

#[test]
fn a_case_that_only_the_longest_lists_show_is_not_believed() {
    let late = "def solve():
    a = nums(num())
    return 'WL'[(sum(a) + (len(a) > 4)) % 2]";
    let guess = "guess --brute brute.py --input 't=1..200 / t*( n=1..5 / a[n]=1..9 )' --seed 1";
    let run = folder(late, EACH_TEST).run(&format!("{guess} --budget 8s --json"), 1);
    assert!(run.json()["formula"].is_null(), "{run}");
}

#[test]
fn cases_for_short_lists_are_not_spelt_with_a_root_of_the_length() {
    let solved = "def solve():
    n = num(); odd = sum(x % 2 for x in nums(n))
    return 'W' if n == 1 or n == 3 and odd or n > 3 and odd % 2 else 'L'";
    let specs = ["t=1..100 / t*( n=1..6 / a[n]=1..7 )", "t=1..9 / t*( n=1..20 / a[n]=1..4 )"];
    solves([solved, solved], EACH_TEST, specs, &["py"]);
}
