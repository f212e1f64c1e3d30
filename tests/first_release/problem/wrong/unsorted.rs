use grundy::snippets::{scanner::Scanner, wythoff};

fn main() {
    let mut input = Scanner::stdin();
    while let (Some(a), Some(b)) = (input.try_read::<u64>(), input.try_read::<u64>()) {
        let lost = a <= b && wythoff::cold_pair(b - a).0 == u128::from(a);
        println!("{}", u8::from(!lost));
    }
}
