//! `grundy bundle`: what it prints compiles alone. Set `OLD_RUSTC` to try rustc 1.56 as well.

use crate::common::{BINARY, Folder, Run};

/// Bundles `source` and checks it on each compiler, with warnings as errors.
fn assert_compiles(source: &str, edition: &str) -> String {
    let folder = Folder::new();
    let run = folder.write("a.rs", source).grundy(&["bundle", "a.rs"]).expect_status(0);
    assert!(run.stdout.starts_with(source) && !run.stderr.contains("line"), "{run}");
    folder.write("submit.rs", &run.stdout);
    let old = std::env::var_os("OLD_RUSTC").filter(|_| edition != "2024");
    for rustc in old.into_iter().chain(["rustc".into()]) {
        let flags = ["--edition", edition, "-D", "warnings", "--emit", "metadata", "submit.rs"];
        Run::of(folder.command(rustc).args(flags)).expect_status(0);
    }
    run.stdout
}

#[test]
fn every_form_of_import_compiles() {
    let nested =
        "mod inner { pub fn f() -> bool { grundy::snippets::bash::first_player_wins(1, 1) } }";
    let own = "mod inner { pub fn f() -> bool { true } }";
    for (imports, nim, inner) in [
        ("use grundy::snippets::nim;", "nim", nested),
        ("use grundy::snippets::nim as n; #[allow(dead_code)] fn grundy() {}", "n", nested),
        ("use grundy::snippets::*;", "nim", nested),
        ("use grundy::snippets;", "snippets::nim", nested),
        ("use grundy::snippets::{self as s};", "s::nim", nested),
        ("use grundy as g;", "g::snippets::nim", nested),
        ("", "::grundy::snippets::nim", nested),
        ("use grundy::*;", "snippets::nim", own),
        ("mod snippets {}", "grundy::snippets::nim", own),
    ] {
        let main =
            format!("fn main() {{ assert!({nim}::first_player_wins(&[1]) && inner::f()); }}");
        let bundle = assert_compiles(&format!("{imports}\n{inner}\n{main} // the end"), "2018");
        assert!(!bundle.contains("mod wythoff") && !bundle.contains("```"));
    }
}

#[test]
fn all_snippets_compile_in_one_bundle() {
    let files = std::fs::read_dir(crate::common::repository().join("snippets")).unwrap();
    let files = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> =
        files.filter_map(|file| Some(file.strip_suffix(".rs")?.into())).collect();
    let imports = format!("use grundy::snippets::{{{}}};", names.join(", "));
    assert_compiles(&format!("#[allow(unused_imports)]\n{imports}\nfn main() {{}}\n"), "2021");
}

#[test]
fn the_templates_compile_in_every_edition() {
    let folder = Folder::new();
    folder.grundy(&["new", "."]).expect_status(0);
    for edition in ["2018", "2021", "2024"] {
        assert_compiles(&folder.read("a.rs"), edition);
        assert_compiles(&folder.read("a_brute.rs"), edition);
    }
}

#[test]
fn warnings_stay_out_of_the_bundle() {
    let source = "use proconio::input;\nmod util;\n";
    insta::assert_snapshot!(Folder::new().grundy_with_input(&["bundle", "-"], source), @r"
    status 0
    use proconio::input;
    mod util;
    --- stderr
    warning: line 1: the crate `proconio` is not bundled, so the judge must have it
    warning: line 2: `mod util;` needs a file that is not bundled
    ");
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    let (folder, source) = (Folder::new(), "use grundy::snippets::nim;\r\nfn main() {}\r\n");
    folder.write("plain.rs", source).write("marked.rs", format!("\u{feff}{source}"));
    let [plain, marked] =
        ["plain.rs", "marked.rs"].map(|file| folder.grundy(&["bundle", file]).stdout);
    assert!(plain.starts_with(source) && plain.contains("pub mod nim"));
    assert_eq!(marked, plain);
}

#[test]
fn what_cannot_be_bundled_is_refused() {
    let folder = Folder::new();
    folder.write("a.py", "print()").write("empty.rs", "");
    for (file, cause) in
        [("a.py", "submit it as it is"), ("empty.rs", "is empty"), ("b.rs", "cannot read")]
    {
        let run = folder.grundy(&["bundle", file]).expect_status(2);
        assert!(run.stderr.contains(file) && run.stderr.contains(cause), "{run}");
    }
}

#[test]
fn bytes_that_are_not_utf8_stay_as_they_are() {
    let gbk = b"\"\xcf\xc8\xca\xd6\"";
    let rust = [b"use grundy::snippets::nim;\nconst S: &str = ", &gbk[..], b";\n"].concat();
    let header = [b"const char* s = ", &gbk[..], b"; // \xe9\r\n"].concat();
    let folder = Folder::new();
    folder.write("a.rs", &rust).write("a.h", &header);
    folder.write("a.cpp", [b"#include \"a.h\"\r\n", &header[..]].concat());
    let bundle = |file| folder.command(BINARY).args(["bundle", file]).output().unwrap();
    let output = bundle("a.rs");
    assert!(output.stdout.starts_with(&rust) && output.stdout.len() > rust.len());
    assert!(String::from_utf8(output.stderr).unwrap().contains("line 2: this is not UTF-8"));
    let stdout = bundle("a.cpp").stdout;
    assert_eq!(stdout.windows(header.len()).filter(|&window| window == header).count(), 2);
}

#[test]
fn utf16_becomes_utf8_or_is_refused() {
    let folder = Folder::new();
    folder.write("a.cpp", b"\xff\xfe/\0/\0\x48\x51").write("b.cpp", b"\xff\xfe/\0\0\xd8");
    assert_eq!(folder.grundy(&["bundle", "a.cpp"]).expect_status(0).stdout, "//先");
    assert!(folder.grundy(&["bundle", "b.cpp"]).expect_status(2).stderr.contains("UTF-16"));
}

#[test]
fn the_size_warning_starts_past_64_kb() {
    let warning = |size| Folder::new().grundy_with_input(&["bundle", "-"], ";".repeat(size)).stderr;
    assert_eq!(warning(65_536), "");
    assert!(warning(65_537).contains("the bundle has 65,537 bytes; some judges take only 64 KB"));
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_number_of_tokens() {
    let brackets = "(".repeat(300_000) + &")".repeat(300_000);
    let source = format!("use grundy::snippets::nim; m!{brackets}; m!({});", "1,".repeat(200_000));
    let folder = Folder::new();
    let script = "ulimit -d 40000 && exec \"$0\" bundle a.rs";
    let run = Run::of(folder.write("a.rs", source).command("sh").args(["-c", script, BINARY]));
    assert!(run.status == 0 && run.stdout.contains("pub mod nim"), "{}", run.stderr);
}

/// What `source` prints when it is built with `flags`, in a folder with no other file.
fn output_alone(source: &str, flags: &[&str]) -> String {
    let folder = Folder::new();
    let mut compiler = folder.write("submit.cpp", source).command("g++");
    Run::of(compiler.args(["-Werror", "submit.cpp", "-o", "submit"]).args(flags)).expect_status(0);
    Run::of(&mut folder.command(folder.path().join("submit"))).expect_status(0).stdout
}

fn bundle_cpp(folder: &Folder, source: &str) -> String {
    let run = folder.write("a.cpp", source).grundy(&["bundle", "a.cpp"]).expect_status(0);
    assert_eq!(run.stderr, "");
    let again = folder.grundy_with_input(&["bundle", "-", "--lang", "cpp"], &run.stdout);
    assert_eq!(again.stdout, run.stdout, "a bundle is left alone");
    run.stdout
}

#[test]
fn each_header_and_snippet_is_inlined_once_and_lines_keep_their_numbers() {
    let folder = Folder::new();
    folder
        .write("lib/once.h", "\u{feff}#pragma once\r\n#include <grundy/nim>\r\nint once = 1;")
        .write("lib/bare.h", "#include \"once.h\"\nint bare = __LINE__; // no line end")
        .write("lib/guarded.h", "#ifndef G\n#define G\n#include \"bare.h\"\nint guarded;\n#endif\n")
        .write("lib/ring.h", "#pragma once\n#include \"../lib/ring.h\"\n#include \"guarded.h\"\n")
        .write("rows.inc", "3, 4,");
    let bundle = bundle_cpp(
        &folder,
        r#"#include <cstdio>
#include "lib/ring.h" /* a comment
    that goes on */
  #  include"lib/guarded.h"
#include \
    "lib/../lib/bare.h"
#include "grundy/nim.hpp"
#include <grundy/anti-nim>
std::vector<int> heaps = {
#include "rows.inc"
#include "rows.inc"
};
int main() {
    printf("%s:%d %d %d", __FILE__, __LINE__, bare, nim::first_player_wins(heaps));
}
"#,
    );
    for text in ["int once", "int bare", "int guarded", "namespace nim {", "namespace anti_nim {"] {
        assert_eq!(bundle.matches(text).count(), 1, "{text}\n{bundle}");
    }
    assert_eq!(output_alone(&bundle, &[]), "a.cpp:14 2 0");
}

#[test]
fn a_header_under_a_condition_is_there_whichever_way_it_goes() {
    let folder = Folder::new();
    folder.write("one.h", "#pragma once\nint one = 1;\n").write("debug.h", "int debug;\n");
    folder.write("twice.h", "int NAME = 2;\n");
    let bundle = bundle_cpp(
        &folder,
        r#"#include <cstdio>
#ifdef LOCAL
#include "debug.h"
#endif
#define NAME two
#include "twice.h"
#undef NAME
#define NAME again
#include "twice.h"
#ifdef EARLY
#include "one.h"
#else
#endif
int line = __LINE__;
#include "one.h"
int main() { printf("%d %d", one + two + again, line); }
"#,
    );
    assert!(!bundle.contains("int debug"));
    assert_eq!([output_alone(&bundle, &[]), output_alone(&bundle, &["-DEARLY"])], ["5 14"; 2]);
}

#[test]
fn a_source_may_include_itself() {
    let source = "#ifndef M\n#define M\n#include __FILE__\nint main() { printf(\"%d\", one); }\n\
        #else\n#include <cstdio>\n#include \"one.h\"\n#endif\n";
    let source = format!("#include \"empty.h\"\n{source}");
    let folder = Folder::new();
    folder.write("one.h", "int one = 1;").write("empty.h", "");
    assert_eq!(output_alone(&bundle_cpp(&folder, &source), &[]), "1");
}

#[test]
fn an_include_in_a_comment_or_a_literal_is_text() {
    let source = r#"// #include "a.h" \
#include "a.h"
/*
#include "a.h"
*/ auto raw = R"x()"
#include "a.h"
)x"; auto text = "/*\
#include <grundy/nim>"; int n = 1'000; char quote = '"'; auto open = "/*";
#if 0
don't
#endif
"#;
    let folder = Folder::new();
    assert_eq!(bundle_cpp(folder.write("a.h", "int a;"), source), source);
    assert!(bundle_cpp(&folder, &format!("{source}#include \"a.h\"")).contains("int a;"));
}

#[test]
fn headers_are_looked_for_where_the_build_looks() {
    let folder = Folder::new();
    folder
        .write("grundy.toml", "languages.cpp.build = 'g++ -I mine {source} -o {program}'")
        .write("mine/a.h", "int a;")
        .write("shared/b.h", "int b;")
        .write("shared/c.h", "int c;")
        .write("a.cpp", "#include \"a.h\"\n#include \"b.h\"\n#include <c.h>\n#include \"d.h\"\n");
    let mut grundy = folder.command(BINARY);
    insta::assert_snapshot!(Run::of(grundy.args(["bundle", "a.cpp"]).env("CPATH", "shared")), @r#"
    status 0
    #line 1 "a.h"
    int a;
    #line 2 "a.cpp"
    #line 1 "b.h"
    int b;
    #line 3 "a.cpp"
    #include <c.h>
    #include "d.h"
    --- stderr
    warning: a.cpp:3: `c.h` is not bundled, so the judge must have it; quotes would bundle it
    warning: a.cpp:4: `d.h` is not found, so it is not bundled
    "#);
}

#[test]
fn an_unknown_snippet_and_runaway_headers_are_errors() {
    let folder = Folder::new();
    for level in 0..30 {
        let include = format!("#include \"{}.h\"\n", level + 1);
        folder.write(&format!("{level}.h"), format!("{include}#undef X\n{include}"));
    }
    for (include, cause) in [
        ("<grundy/withoff>", "a.cpp:2: no snippet is called `withoff`; did you mean `wythoff`?"),
        ("<grundy/Nim>", "is spelt `nim`"),
        ("\"0.h\"", "limit of 10,000 headers"),
    ] {
        let run =
            folder.write("a.cpp", format!("\n#include {include}")).grundy(&["bundle", "a.cpp"]);
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(cause), "{run}");
    }
}
