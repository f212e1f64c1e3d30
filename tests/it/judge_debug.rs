//! What `--debug` builds and finds.
#![cfg(target_os = "linux")]

use crate::common::Folder;
use crate::judged::Setup;

#[test]
fn cpp_names_the_line_of_each_fault_and_still_ends_on_a_large_heap() {
    let source = r#"#include <algorithm>
#include <cstdio>
#include <queue>
#if !defined LOCAL || defined ONLINE_JUDGE
#error
#endif
int main() {
    int way, n, *plain = new int[3]();
    scanf("%d %d", &way, &n);
    std::vector<int> list = {3, 1, 2};
    std::priority_queue<int> heap;
    if (way == 1) n *= n;
    if (way == 2) n = plain[n];
    if (way == 3) n = list[n];
    if (way == 4) n = *std::lower_bound(list.begin(), list.end(), n);
    if (way == 5) for (int i = 0; i < n; i++) heap.push(i);
    printf("%d", n);
}"#;
    let folder = Folder::new();
    folder.write("a.cpp", source);
    for (input, line) in [("1 100000", 12), ("2 3", 13), ("3 3", 14), ("4 2", 15)] {
        let run = folder.sample("1", input, "0").run("test a.cpp --debug", 1);
        assert_eq!(run.says(&format!("a.cpp:{line}")).verdicts(), "RE");
    }
    folder.sample("1", "5 100000", "100000").run("test a.cpp --debug --memory-limit 4", 0);
}

#[test]
fn without_sanitizer_libraries_it_says_so_and_still_stops_an_overflow() {
    let folder = Folder::new();
    let refuse = "case \"$*\" in *=address*) echo 'ld: cannot find -lasan'; exit 1; esac";
    folder.script("cc", &format!("{refuse}; exec gcc \"$@\""));
    folder.write("grundy.toml", "languages.c.build = './cc {source} -o {program}'");
    folder.write("a.c", "int main(int count, char **_) { return count + 2147483647 == 0; }");
    let run = folder.sample("1", "", "1").run("test a.c --debug", 1);
    assert_eq!(run.says("has no sanitizer libraries").verdicts(), "RE");
}

#[test]
fn rust_and_python_know_that_they_run_locally() {
    let rust = "fn main() {
        println!(\"{}\", cfg!(all(LOCAL, debug_assertions, not(ONLINE_JUDGE))) as u8);
    }";
    let python = "import os, sys; print(int('LOCAL' in os.environ and sys.flags.dev_mode))";
    for (name, source) in [("a.rs", rust), ("a.py", python)] {
        let folder = Folder::new();
        folder.write(name, source).sample("1", "", "1").run(&format!("test {name} --debug"), 0);
    }
}
