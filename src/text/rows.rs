//! The row reader that tables, matrices and boards share: from text to rows, and from a row to
//! cells or to single words and numbers.

use anyhow::{Context, Result, anyhow, ensure};

use super::excerpt;
use crate::terminal::grouped;

/// A row is cut into cells at the first of these that sets a number apart, or else at spaces.
const SEPARATORS: [char; 5] = ['\t', '|', '&', ';', ','];
const PUNCTUATION: &str = ":=>~()[]{}\"'`“”→⇒│。";
const MAX_TITLES: usize = 100;

pub struct Row {
    pub line: usize,
    /// Without its comment, but with the blanks around it, which show an indent or an empty cell.
    pub text: String,
}

/// The lines that are neither blank nor comments. More than `most` are refused.
pub fn read(text: &str, most: usize) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (line, typed) in super::untrimmed_lines(text.trim_end_matches('\x1a')) {
        let text = super::without_comment(&super::to_ascii_forms(typed)).replace("->", "→");
        let is_control = |&c: &char| c.is_control() && !c.is_whitespace();
        let control = text.chars().find(|c| is_control(c) || ['\u{fffe}', '\u{ffff}'].contains(c));
        if let Some(code) = control.map(u32::from) {
            return Err(anyhow!("line {line}: remove the control character U+{code:04X}"));
        }
        rows.extend((!text.trim().is_empty()).then_some(Row { line, text }));
        ensure!(rows.len() <= most, "more than the limit of {} lines", grouped(most as u64));
    }
    Ok(rows)
}

/// Joins the lines of each list that is wrapped inside another, as NumPy and JSON wrap them.
pub fn unwrap_lists(rows: Vec<Row>) -> Vec<Row> {
    let (mut joined, mut depth) = (Vec::<Row>::new(), 0);
    for row in rows {
        let is_wrapped = depth >= 2;
        depth += row.depth_change();
        match joined.last_mut() {
            Some(last) if is_wrapped => last.text.extend([" ", &row.text]),
            _ => joined.push(row),
        }
    }
    joined
}

/// Parses each row that has a word or a number. Those at the top that fail and look like titles
/// are left out.
pub fn below_titles<T>(
    rows: &[Row],
    is_title: impl Fn(&[&str]) -> bool,
    mut parse: impl FnMut(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    let (mut parsed, mut faults) = (Vec::new(), Vec::new());
    for row in rows.iter().filter(|row| row.text.contains(char::is_alphanumeric)) {
        match parse(row).with_context(|| row.place()) {
            Ok(item) => parsed.push(item),
            Err(_) if parsed.is_empty() && faults.len() == MAX_TITLES => break,
            Err(fault) if parsed.is_empty() && is_title(&row.tokens()) => faults.push((row, fault)),
            Err(fault) => return Err(fault),
        }
    }
    // If all fail, the last is the least likely to be a title.
    match faults.pop() {
        _ if !parsed.is_empty() => Ok(parsed),
        Some((_, fault)) => Err(fault),
        None => Err(anyhow!("there are no rows")),
    }
}

impl Row {
    pub fn place(&self) -> String {
        format!("line {}, `{}`", self.line, excerpt(&self.text.trim().replace('\t', " ")))
    }

    pub fn tokens(&self) -> Vec<&str> {
        tokens(&self.text)
    }

    pub fn depth_change(&self) -> isize {
        let count = |brackets| self.text.matches::<[char; 2]>(brackets).count() as isize;
        count(['[', '{']) - count([']', '}'])
    }
}

/// The words and numbers of `text`, whatever stands between them. A lone `.`, `-` or `*` is kept.
pub fn tokens(text: &str) -> Vec<&str> {
    let pieces = text.split(|c| is_gap(c) || PUNCTUATION.contains(c));
    let trimmed = pieces.filter(|piece| !piece.is_empty()).map(|piece| {
        let word = piece.trim_start_matches('*').trim_end_matches(['*', '-', '.', '!', '?']);
        if word.is_empty() { piece } else { word }
    });
    trimmed.collect()
}

/// The cells of `text` without their quotes, and what separates them if spaces do not.
pub fn cells(text: &str) -> (Vec<&str>, Option<char>) {
    let text = text.trim_matches(is_gap);
    let has_quotes = text.matches('"').count().is_multiple_of(2);
    let split = |separator: char| {
        let mut is_quoted = false;
        let cells = text.split(move |c| {
            is_quoted ^= has_quotes && c == '"';
            c == separator && !is_quoted
        });
        // Tabs and spaces also come in runs, to line columns up.
        cells
            .filter(move |cell| !separator.is_whitespace() || !cell.trim().is_empty())
            .map(unquoted)
    };
    let present = || SEPARATORS.into_iter().filter(|&separator| text.contains(separator));
    let separator = present().find(|&separator| split(separator).any(is_number));
    let separator = separator.or(present().next());
    (split(separator.unwrap_or(' ')).collect(), separator)
}

/// Without quotes or Markdown's emphasis.
pub fn unquoted(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"'“”*`$".contains(c))
}

pub fn is_gap(c: char) -> bool {
    SEPARATORS.contains(&c) || c.is_whitespace()
}

/// Whether the cell or token is meant as a number. Reading it may still fail.
pub fn is_number(cell: &str) -> bool {
    let is_digit = |c| matches!(c, '0'..='9' | '¼'..='¾' | '⅐'..='⅞');
    cell.chars().all(|c| is_digit(c) || "+-./^_eE,%".contains(c))
        && cell.contains(is_digit)
        && !cell.starts_with(['e', 'E'])
}

/// `1,000` and `1 000` would be read as two numbers.
pub fn refuse_thousands(text: &str) -> Result<()> {
    let is_padded = |token: &&str| matches!(token.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9']);
    let tokens = tokens(text);
    let is_split = |pair: &[&str]| {
        is_padded(&pair[1]) && is_number(pair[0]) && (pair[0].len() < 3 || text.contains(",0"))
    };
    let has_groups = !tokens.first().is_some_and(is_padded) && tokens.windows(2).any(is_split);
    ensure!(!has_groups, "write thousands without a comma or a space");
    Ok(())
}

/// Whether there are numbers, and each is one more than the last.
pub fn counts_up(numbers: impl IntoIterator<Item = Option<u64>>) -> bool {
    let mut numbers = numbers.into_iter();
    let first = numbers.next().flatten();
    first.is_some_and(|first| (1..).zip(numbers).all(|(k, number)| number == first.checked_add(k)))
}
