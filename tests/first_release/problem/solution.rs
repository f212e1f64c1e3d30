use grundy::snippets::{scanner::Scanner, wythoff};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = String::new();
    while let (Some(a), Some(b)) = (input.try_read(), input.try_read()) {
        output += if wythoff::first_player_wins(a, b) { "1\n" } else { "0\n" };
    }
    print!("{}", output);
}
