//! Finds the preprocessor's lines in a C or C++ source, past its comments and literals.

use std::ops::Range;

pub struct Directive {
    /// From the `#` to the end of its last line, without the line end.
    pub span: Range<usize>,
    pub line: usize,
    /// The number of the line after it.
    pub next_line: usize,
    /// Such as `include`.
    pub name: String,
    /// The rest, without comments.
    pub argument: String,
    pub is_in_braces: bool,
}

pub struct Directives<'a> {
    source: &'a [u8],
    at: usize,
    line: usize,
    open_braces: usize,
}

impl<'a> Directives<'a> {
    pub fn of(source: &'a [u8]) -> Self {
        Self { source, at: 0, line: 1, open_braces: 0 }
    }

    /// The next token of this line. A comment is one space, and a continued line's break is empty.
    fn token(&mut self) -> Option<&'a [u8]> {
        let rest = &self.source[self.at..];
        let (length, reads_as): (usize, Option<&[u8]>) = match rest {
            [] | [b'\n', ..] | [b'\r', b'\n', ..] => return None,
            [b'\\', b'\n', ..] => (2, Some(b"")),
            [b'\\', b'\r', b'\n', ..] => (3, Some(b"")),
            [b'/', b'/', ..] => (within_line(rest, None), Some(b" ")),
            [b'/', b'*', ..] => (end_of(b"*/", rest, 2), Some(b" ")),
            [quote @ (b'"' | b'\''), ..] => (within_line(rest, Some(*quote)), None),
            [first, ..] if is_in_word(first) => (word_or_raw_string(rest), None),
            _ => (1, None),
        };
        self.at += length;
        self.line += rest[..length].iter().filter(|&&byte| byte == b'\n').count();
        Some(reads_as.unwrap_or(&rest[..length]))
    }

    fn directive(&mut self) -> Directive {
        let (start, line) = (self.at - 1, self.line);
        let text: Vec<u8> = std::iter::from_fn(|| self.token()).flatten().copied().collect();
        let text = String::from_utf8_lossy(text.trim_ascii());
        let name_length = text.bytes().take_while(is_in_word).count();
        Directive {
            span: start..self.at,
            line,
            next_line: self.line + 1,
            name: text[..name_length].to_owned(),
            argument: text[name_length..].trim().to_owned(),
            is_in_braces: self.open_braces > 0,
        }
    }
}

impl Iterator for Directives<'_> {
    type Item = Directive;

    fn next(&mut self) -> Option<Directive> {
        let mut starts_line = true;
        while self.at < self.source.len() {
            let token = self.token();
            match token {
                Some(b"#") if starts_line => return Some(self.directive()),
                Some(b"{") => self.open_braces += 1,
                Some(b"}") => self.open_braces = self.open_braces.saturating_sub(1),
                Some(_) => {}
                None => (self.at, self.line) = (end_of(b"\n", self.source, self.at), self.line + 1),
            }
            starts_line = token.is_none_or(|token| starts_line && token.trim_ascii().is_empty());
        }
        None
    }
}

fn is_in_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

/// Where the first `mark` from `start` on ends, or else the text.
fn end_of(mark: &[u8], text: &[u8], start: usize) -> usize {
    let found = text[start..].windows(mark.len()).position(|window| window == mark);
    found.map_or(text.len(), |at| start + at + mark.len())
}

/// The length of a literal in `quote`s, or of a `//` comment. A line end stops either, since the
/// apostrophe in `#error don't` has no partner.
fn within_line(text: &[u8], quote: Option<u8>) -> usize {
    let mut at = 1;
    loop {
        at += match text[at..] {
            [] | [b'\n', ..] | [b'\r', b'\n', ..] => return at,
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', next, ..] if next == b'\n' || quote.is_some() => 2,
            [byte, ..] if Some(byte) == quote => return at + 1,
            _ => 1,
        };
    }
}

/// The length of a word, of a number such as `1'000`, or of `R"end(…)end"`.
fn word_or_raw_string(text: &[u8]) -> usize {
    const LONGEST_DELIMITER: usize = 16;
    let is_number = text[0].is_ascii_digit();
    let length = text.iter().take_while(|&b| is_in_word(b) || is_number && *b == b'\'').count();
    if let (b"R" | b"LR" | b"uR" | b"UR" | b"u8R", [b'"', rest @ ..]) = text.split_at(length)
        && let Some(open) = rest.iter().take(LONGEST_DELIMITER + 1).position(|&b| b == b'(')
    {
        return end_of(&[b")", &rest[..open], b"\""].concat(), text, length + 1 + open);
    }
    length
}
