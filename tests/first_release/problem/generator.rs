//! `generator SEED CASES LIMIT`: pairs on or beside the two rays, where the lost positions lie.

fn main() {
    let arguments: Vec<u64> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
    let (mut state, cases, limit) = (arguments[0], arguments[1], arguments[2]);
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 32) % bound
    };
    let mut text = String::new();
    for _ in 0..cases {
        let difference = below(limit * 38 / 100);
        let a = (difference as f64 * 1.618_033_988_7) as u64 + below(2);
        let mut pair = [a, a + difference];
        pair.rotate_left(below(2) as usize);
        text += &format!("{} {}\n", pair[0], pair[1]);
    }
    print!("{}", text);
}
