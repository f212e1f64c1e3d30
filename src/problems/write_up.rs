//! A problem's `README.md`, taken apart so that a student sees only what was asked for.

use console::{Alignment, style};
use itertools::Itertools;
use regex_lite::{Captures, Regex};

use crate::terminal::columns;

/// Each part is Markdown. A fold's summary becomes its heading.
#[derive(Default)]
pub struct WriteUp {
    /// All that is not folded.
    pub statement: String,
    /// The folds whose summary starts with "Hint".
    pub hints: String,
    /// The other folds.
    pub solution: String,
}

impl WriteUp {
    pub fn parse(markdown: &str) -> Self {
        let markdown = markdown.lines().map(|line| format!("{line}\n")).join("");
        let folds = pattern(r"(?is)<details>\s*<summary>\s*(.*?)</summary>(.*?)(?:</details>|$)");
        let statement = folds.replace_all(&markdown, "").into_owned();
        let mut write_up = Self { statement, ..Self::default() };
        for (_, [summary, text]) in folds.captures_iter(&markdown).map(|fold| fold.extract()) {
            let is_hint = summary.to_lowercase().starts_with("hint");
            let part = if is_hint { &mut write_up.hints } else { &mut write_up.solution };
            *part += &format!("# {summary}\n\n{}\n\n", text.trim());
        }
        write_up
    }
}

/// Markdown for a terminal. Only links to the web keep their address.
pub fn plain_text(markdown: &str) -> String {
    let markup = pattern(concat!(
        r"(?ms)^```\w*\n(?<code>.*?)^```$|^#+ (?<heading>[^\n]*)",
        r"|(?<table>(?:^\|[^\n]*\n)+)|\*\*(?<bold>[^*]+)\*\*",
        r"|(?<picture>!)?\[(?<text>[^\]\[]*)\]\((?<target>[^)\s]*)\)",
    ));
    let replace = |found: &Captures| {
        if let Some(code) = found.name("code") {
            let indented = code.as_str().lines().map(|line| format!("    {line}"));
            indented.map(|line| line.trim_end().to_owned()).join("\n")
        } else if let Some(table) = found.name("table") {
            aligned(table.as_str())
        } else if let Some(text) = found.name("heading").or(found.name("bold")) {
            style(text.as_str()).bold().to_string()
        } else if found.name("picture").is_some() {
            format!("(A picture in the manual: {}.)", &found["text"])
        } else if found["target"].contains("://") {
            format!("{}: {}", &found["text"], &found["target"])
        } else {
            found["text"].to_owned()
        }
    };
    markup.replace_all(markdown, replace).trim_end().to_owned()
}

fn aligned(table: &str) -> String {
    let rows = table.lines().filter(|line| !line.starts_with("|-")).map(|line| {
        let cells = line.trim_end()[1..].split_terminator('|');
        cells.map(|cell| plain_text(cell.trim())).collect_vec()
    });
    let mut rows = rows.collect_vec();
    let width = rows.iter().map(Vec::len).fold(0, usize::max);
    rows.iter_mut().for_each(|cells| cells.resize(width, String::new()));
    columns(&rows, |_| Alignment::Left).lines().map(|line| format!("    {line}\n")).join("")
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is well formed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folds_are_kept_out_of_the_statement_even_if_saved_on_windows_or_left_open() {
        let page = "Rules\n<details>\n<summary>Hint 1</summary>\nPair them\n</details>\n\
                    <details><summary>Solution</summary>\nXor\nthem";
        let WriteUp { statement, hints, solution } = WriteUp::parse(&page.replace('\n', "\r\n"));
        assert_eq!(statement.trim(), "Rules");
        assert_eq!(hints.trim(), "# Hint 1\n\nPair them");
        assert_eq!(solution.trim(), "# Solution\n\nXor\nthem");
    }

    #[test]
    fn a_table_is_aligned_even_if_a_row_is_short() {
        let text = plain_text("| | [long](a.md) | b |\n|---|---|---|\n| **n** | 1 |\n");
        assert_eq!(console::strip_ansi_codes(&text), "       long  b\n    n  1");
    }

    #[test]
    fn plain_text_leaves_code_and_indices_alone() {
        let page = "[Nim](../nim.md) a[v][j] [judge](http://a.b/c)\n```text\n# [1](2)\n\n3\n```\n";
        assert_eq!(plain_text(page), "Nim a[v][j] judge: http://a.b/c\n    # [1](2)\n\n    3");
    }
}
