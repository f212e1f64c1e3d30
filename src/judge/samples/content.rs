//! What a program gets of a sample file: its bytes, but for line ends and a byte-order mark.

use std::path::Path;

use anyhow::Result;

use crate::text::{self, MEBIBYTE};

const FILE_LIMIT: u64 = 256 * MEBIBYTE;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = text::read_bytes(path, FILE_LIMIT)?;
    Ok(as_on_a_judge(match bytes[..] {
        [0xEF, 0xBB, 0xBF, ..] => bytes.split_off(3),
        // UTF-16, which is what `>` writes in Windows PowerShell.
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => text::decode(&bytes).into(),
        _ => bytes,
    }))
}

/// Ends every line with `\n`.
pub fn as_on_a_judge(text: impl Into<Vec<u8>>) -> Vec<u8> {
    let mut text = text.into();
    if text.contains(&b'\r') {
        // Old Macs end a line with a carriage return alone.
        let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
        let mut mended = Vec::with_capacity(text.len() + 1);
        for line in text.strip_suffix(&[end]).unwrap_or(&text).split(|&byte| byte == end) {
            let returns = line.iter().rev().take_while(|&&byte| byte == b'\r').count();
            mended.extend_from_slice(&line[..line.len() - returns]);
            mended.push(b'\n');
        }
        text = mended;
    }
    if text.last().is_some_and(|&last| last != b'\n') {
        text.push(b'\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::random::property_config;

    proptest! {
        #![proptest_config(property_config())]

        #[test]
        fn any_line_ending_reads_the_same(text in "([1 ]{0,3}\n){0,3}1\n?", end in "\r|\r\n|\r\r\n") {
            let clean = text.trim_end().to_owned() + "\n";
            prop_assert_eq!(as_on_a_judge(text.replace('\n', &end)), clean.as_bytes());
        }

        #[test]
        fn all_other_bytes_are_kept(mut bytes: Vec<u8>) {
            bytes.extend(b"\xC2\xA0\xB0\xA1\r.\n");
            prop_assume!(!bytes.windows(2).any(|pair| pair == b"\r\n"));
            prop_assert_eq!(as_on_a_judge(bytes.clone()), bytes);
        }
    }
}
