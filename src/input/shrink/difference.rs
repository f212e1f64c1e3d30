//! Where an output first goes wrong.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Difference {
    pub line: Position,
    pub token: Position,
}

/// `index` of the `count` lines, or tokens, of the right output come before the wrong one.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Position {
    pub index: usize,
    pub count: usize,
}

impl Difference {
    /// At `offset` bytes into the right output. Blank lines do not count.
    pub fn at(expected: &[u8], offset: usize) -> Self {
        let position = |is_separator: fn(&u8) -> bool| {
            let count = |text: &[u8]| {
                text.split(is_separator).filter(|piece| !piece.trim_ascii().is_empty()).count()
            };
            let before = &expected[..offset.min(expected.len())];
            let start = before.iter().rposition(is_separator).unwrap_or(0);
            Position { index: count(&before[..start]), count: count(expected) }
        };
        Self { line: position(|&byte| byte == b'\n'), token: position(u8::is_ascii_whitespace) }
    }
}
