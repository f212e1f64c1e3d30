/// Scanner: reads typed tokens that spaces, tabs or line ends separate.
///
/// It waits for input only until a token is complete, so it is safe in interactive problems.
/// Reads any UTF-8 text, with tokens of any length. Time O(input); memory O(64 KB + one token).
///
/// ```
/// # use grundy::snippets::scanner::Scanner;
/// let mut input = Scanner::new("2\n3 4\nend".as_bytes()); // or Scanner::stdin()
/// let count: usize = input.read();
/// assert_eq!(input.vec::<u64>(count), [3, 4]);
/// assert_eq!(input.token(), Some("end"));
/// assert_eq!(input.try_read::<u64>(), None);
/// ```
#[allow(dead_code)]
pub mod scanner {
    use std::io::{self, BufRead, BufReader};
    use std::str::FromStr;

    pub struct Scanner<R = BufReader<io::Stdin>> {
        source: R,
        token: Vec<u8>,
        at_start: bool,
    }

    impl Scanner {
        pub fn stdin() -> Self {
            Scanner::new(BufReader::with_capacity(0x10000, io::stdin()))
        }
    }

    impl<R: BufRead> Scanner<R> {
        pub fn new(source: R) -> Self {
            Scanner { source, token: Vec::new(), at_start: true }
        }

        /// The next token as a `T`. Panics if it is not one, or if the input has ended.
        pub fn read<T: FromStr>(&mut self) -> T {
            self.try_read().expect("the input ended early")
        }

        /// As `read`, but `None` at the end of the input.
        pub fn try_read<T: FromStr>(&mut self) -> Option<T> {
            let (token, wanted) = (self.token()?, std::any::type_name::<T>());
            Some(token.parse().unwrap_or_else(|_| panic!("cannot read {:?} as {}", token, wanted)))
        }

        pub fn vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
            (0..count).map(|_| self.read()).collect()
        }

        /// The next token, or `None` at the end of the input.
        pub fn token(&mut self) -> Option<&str> {
            self.token.clear();
            loop {
                let chunk = self.source.fill_buf().expect("cannot read the input");
                let separator = chunk.iter().position(|&byte| byte <= b' ');
                let length = separator.unwrap_or(chunk.len());
                self.token.extend_from_slice(&chunk[..length]);
                self.source.consume(length + usize::from(separator.is_some()));
                if separator.is_none() && length > 0 {
                    continue; // The token may go on in the next chunk.
                }
                if std::mem::take(&mut self.at_start) && self.token.starts_with(b"\xEF\xBB\xBF") {
                    self.token.drain(..3); // A byte-order mark.
                }
                if !self.token.is_empty() {
                    return Some(std::str::from_utf8(&self.token).expect("the input is not UTF-8"));
                }
                separator?; // With none, the input has ended.
            }
        }
    }
}
