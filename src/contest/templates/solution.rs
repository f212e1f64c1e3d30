use grundy::snippets::scanner::Scanner;
use std::io::{self, BufRead, BufWriter, Write};

#[allow(unused_variables)]
fn solve(input: &mut Scanner<impl BufRead>, output: &mut impl Write) -> io::Result<()> {
    Ok(())
}

fn main() -> io::Result<()> {
    // A large stack, for deep recursion.
    let solver = std::thread::Builder::new().stack_size(256 << 20).spawn(|| {
        let mut input = Scanner::stdin();
        let mut output = BufWriter::new(io::stdout());
        let tests: usize = input.read(); // Make this 1 if the input is one test.
        for _ in 0..tests {
            solve(&mut input, &mut output)?;
        }
        output.flush()
    })?;
    solver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
