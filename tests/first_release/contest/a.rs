use grundy::snippets::scanner::Scanner;
use std::io::{self, BufWriter, Write};

// Nim stands here as an example. In an interactive problem, call `output.flush()?` after each line.
fn solve(input: &mut Scanner, output: &mut impl Write) -> io::Result<()> {
    let count: usize = input.read();
    let heaps: Vec<u64> = input.vec(count);
    let first_wins = heaps.iter().fold(0, |xor, heap| xor ^ heap) != 0;
    writeln!(output, "{}", if first_wins { "first" } else { "second" })
}

fn main() -> io::Result<()> {
    // A large stack, for deep recursion.
    let solver = std::thread::Builder::new().stack_size(256 << 20).spawn(|| {
        let stdout = io::stdout();
        let mut output = BufWriter::new(stdout.lock());
        solve(&mut Scanner::stdin(), &mut output)?;
        output.flush()
    })?;
    solver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
