use grundy::snippets::scanner::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let phi = (1.0 + 5f64.sqrt()) / 2.0;
    while let (Some(a), Some(b)) = (input.try_read::<i64>(), input.try_read::<i64>()) {
        let lost = ((a - b).abs() as f64 * phi) as i64 == a.min(b);
        println!("{}", if lost { 0 } else { 1 });
    }
}
