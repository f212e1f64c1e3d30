//! Turns a Rust solution into one file to submit: its own text, then the snippets that it uses.

mod carry;
mod outline;
#[cfg(test)]
mod tests;
mod tokens;
mod usage;

use crate::catalog::Entry;
use outline::Outline;
use usage::Usage;

pub struct Bundle {
    /// Starts with the source, byte for byte, so that line numbers stay true.
    pub text: String,
    /// The snippets that the source names, in the catalog's order.
    pub snippets: Vec<&'static Entry>,
    /// Why a judge may refuse `text`.
    pub warnings: Vec<String>,
}

/// Never fails: a source with a syntax error goes on to the compiler, which explains it best.
pub fn bundle(source: &str) -> Bundle {
    let mut bundle = Bundle { text: source.to_owned(), snippets: Vec::new(), warnings: Vec::new() };
    match Outline::of(source) {
        Ok(outline) => {
            let usage = Usage::of(&outline);
            bundle.warnings = carry::warnings(&outline, &usage);
            if !outline.is_bundle && !usage.snippets.is_empty() {
                bundle.text += &appendix(source, &outline, &usage.snippets);
            }
            bundle.snippets = usage.snippets;
        }
        Err(fault) => bundle.warnings.push(format!("{fault}, so no snippet was added")),
    }
    bundle
}

/// What makes `grundy::snippets` name `snippets` when it follows `source`.
fn appendix(source: &str, outline: &Outline, snippets: &[&Entry]) -> String {
    let texts: Vec<String> = snippets.iter().map(|entry| without_doctests(entry.source)).collect();
    let module = format!("pub mod snippets {{\n{}}}\n", texts.join("\n"));
    let gap = if source.ends_with('\n') { "\n" } else { "\n\n" };
    let top_imports = || outline.imports.iter().filter(|import| import.at_top);
    // A crate can neither import its own root whole nor have two top items of one name.
    if outline.top_modules.contains("snippets")
        || top_imports().any(|import| import.path == ["grundy"] && !import.is_renamed())
    {
        format!("{gap}mod grundy {{\n{module}}}\n")
    } else if top_imports().any(|import| import.binding == Some("snippets")) {
        format!("{gap}extern crate self as grundy;\nuse bundled::*;\nmod bundled {{\n{module}}}\n")
    } else {
        format!("{gap}extern crate self as grundy;\n{module}")
    }
}

/// A snippet's text without the fenced examples of its doc comments.
pub fn without_doctests(snippet: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let mut in_example = false;
    for line in snippet.lines() {
        if line.trim_start().starts_with("/// ```") {
            in_example = !in_example;
            kept.pop_if(|last| last.trim() == "///");
        } else if !in_example {
            kept.push(line);
        }
    }
    kept.join("\n") + "\n"
}
