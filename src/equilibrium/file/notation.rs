//! Strips what LaTeX, Markdown and programs write around a matrix, and leaves its lines.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::text::rows::{self, Row};

pub const SECOND_MATRIX: &str =
    "a second matrix seems to start here; give each player's matrix a file of its own";

/// Each pattern, and what stands for it.
const REWRITES: [(&str, &str); 9] = [
    // LaTeX
    (r"^.*\\begin\{\w+\*?\}(\{[lcr| ]+\})?|\\end\{\w+\*?\}.*", ""),
    (r"\\(hline|toprule|midrule|bottomrule|centering|(cline|caption|label)\{.*?\})", ""),
    (r"\\[dt]?frac\{([^{}]+)\}\{([^{}]+)\}", "$1/$2"),
    (r"^\s*(\\[\[\]]|\\left.|\\right.)\s*$", ""),
    // Programs
    (r"vec!|,?\s*dtype=[\w.]+", ""),
    (r"^.*?\((\[)|^[^=]*=\s*([\[{(])", "$1$2"),
    // R
    (r"\[,(\d+)\]", "column$1"),
    (r"^\s*\[(\d+),\] ", "$1: "),
    (r#"^"","#, ","),
];

/// What ends a matrix: two closing brackets, a list of several rows, or LaTeX's `\end`.
const END: &str = r"[\]}][\s,]*[\]}]|\[[^\]]*;.*?\]|\\end\{(\w*matrix|array|tabular)";

/// A row that is wrapped inside its brackets is one line.
pub fn lines(text: &str, most: usize) -> Result<Vec<Row>> {
    static PATTERNS: LazyLock<[(Regex, &str); REWRITES.len()]> =
        LazyLock::new(|| REWRITES.map(|(pattern, with)| (Regex::new(pattern).unwrap(), with)));
    let plain = |line: &str| {
        PATTERNS
            .iter()
            .fold(line.to_owned(), |line, (from, to)| from.replace_all(&line, *to).into())
    };
    let has_entry = |text: &str| rows::tokens(text).into_iter().any(rows::is_number);
    let end = Regex::new(END)?;
    let (mut lines, mut depth, mut has_ended) = (rows::read(text, most)?, 0, false);
    for line in &mut lines {
        let typed = std::mem::take(&mut line.text);
        line.text = plain(&typed);
        let is_tex = typed.contains('\\');
        let ending = end.find_iter(&typed).find(|end| !is_tex || end.as_str().starts_with('\\'));
        let is_second = has_ended && has_entry(&line.text)
            || ending.is_some_and(|end| has_entry(&plain(&typed[end.end()..])));
        ensure!(!is_second, "line {}: {SECOND_MATRIX}", line.line);
        has_ended |= ending.is_some() || depth > 0 && depth + line.depth_change() == 0;
        depth += line.depth_change();
    }
    Ok(rows::unwrap_lists(lines))
}
