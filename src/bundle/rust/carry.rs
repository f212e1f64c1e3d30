//! What a source needs and its bundle does not carry.

use std::collections::HashSet;

use itertools::Itertools;

use super::outline::Outline;
use super::tokens::METAVARIABLE;
use super::usage::Usage;
use crate::catalog;

/// First segments of paths that need no crate.
const BUILT_IN: &str = "std core alloc crate grundy clippy rustfmt diagnostic bool char str \
    f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// The keywords that may stand before a leading `::`, or start a path.
const KEYWORDS: &str = "self super as box break const dyn else for if impl in let match move mut \
    pub ref return static unsafe where while yield";

/// What a glob such as `use std::*` may bring into scope.
const STANDARD_MODULES: &str = "any arch array ascii atomic binary_heap borrow boxed btree_map \
    btree_set cell clone cmp collections consts convert default env error ffi fmt fs hash hash_map \
    hash_set hint io iter linked_list marker mem mpsc num ops option os panic path prelude process \
    ptr rc result slice string sync thread time vec vec_deque";

pub fn warnings(outline: &Outline, usage: &Usage) -> Vec<String> {
    let mut found: Vec<(usize, String)> = Vec::new();
    for (line, name) in &usage.unknown {
        let hint = match catalog::find(name) {
            Ok(entry) => format!("the snippet `{name}` is spelt `{}`", entry.name),
            Err(error) => error.to_string(),
        };
        found.push((*line, hint));
    }
    if !outline.top_modules.contains("grundy") {
        for (line, name) in &usage.not_snippets {
            found.push((*line, format!("`grundy::{name}` is not bundled; only snippets are")));
        }
    }
    for (line, item) in &outline.other_files {
        found.push((*line, format!("`{item}` needs a file that is not bundled")));
    }
    for (line, name) in foreign_crates(outline, usage) {
        found.push(match name {
            "grundy" => (line, "remove `extern crate grundy`: the judge has no such crate".into()),
            _ => (line, format!("the crate `{name}` is not bundled, so the judge must have it")),
        });
    }
    if outline.is_bundle {
        for entry in usage.snippets.iter().filter(|entry| !outline.declared.contains(entry.name)) {
            let name = entry.name;
            found
                .push((1, format!("this is a bundle without `{name}`; bundle the original again")));
        }
    }
    let first_of_each = found.into_iter().sorted().unique_by(|(_, warning)| warning.clone());
    first_of_each.map(|(line, warning)| format!("line {line}: {warning}")).collect()
}

fn foreign_crates<'a>(outline: &Outline<'a>, usage: &Usage) -> Vec<(usize, &'a str)> {
    let mut known: HashSet<&str> = BUILT_IN.split(' ').chain([METAVARIABLE, "snippets"]).collect();
    known.extend(KEYWORDS.split(' '));
    known.extend(&outline.declared);
    known.extend(usage.snippets.iter().map(|entry| entry.name));
    for import in &outline.imports {
        match &import.binding {
            None => known.extend(STANDARD_MODULES.split(' ')),
            Some(binding) if import.path.first() != Some(binding) => _ = known.insert(binding),
            Some(_) => {}
        }
    }
    // Types start with a capital.
    let is_crate = |name: &str| !known.contains(name) && name.starts_with(char::is_lowercase);
    let imports = outline.imports.iter().map(|import| (import.line, &import.path));
    let paths = imports.chain(outline.paths.iter().map(|path| (path.line, &path.segments)));
    let by_path = paths.filter_map(|(line, path)| Some((line, *path.first()?)));
    let declared = outline.extern_crates.iter().copied();
    let declared = declared.filter(|(_, name)| !["std", "core", "alloc"].contains(name));
    by_path.filter(|(_, name)| is_crate(name)).chain(declared).collect()
}
