fn moves(position: &[u64]) -> Vec<Vec<u64>> {
    let heap = position[0];
    [1, 2].iter().filter(|&&take| take <= heap).map(|take| vec![heap - take]).collect()
}
