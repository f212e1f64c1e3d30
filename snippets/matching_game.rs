/// Undirected vertex geography on a bipartite graph: a move takes the token along an edge to a
/// vertex where it has not yet been; whoever cannot move loses.
///
/// The player to move from the start wins exactly when every maximum matching covers it.
/// Exact at any size. Time O(edges · √vertices) for all starts together, with no recursion.
///
/// ```
/// # use grundy::snippets::matching_game::Game;
/// let path = Game::new(3, &[(0, 1), (1, 2)]).unwrap();
/// assert!(path.first_player_wins(1) && !path.first_player_wins(0));
/// assert_eq!(path.strategy(0), [None, Some(2), Some(1)]);
/// assert!(Game::new(3, &[(0, 1), (1, 2), (2, 0)]).is_none());
/// ```
#[allow(dead_code)]
pub mod matching_game {
    pub struct Game {
        mate: Vec<Option<usize>>,
        /// Present at the vertices that some maximum matching misses.
        reached: Reached,
    }

    /// For each vertex on an alternating path: its depth, and the vertex two edges back.
    type Reached = Vec<Option<(usize, usize)>>;

    impl Game {
        /// Finds the two sides itself: `None` if there are none. Self-loops are no moves.
        pub fn new(vertices: usize, edges: &[(usize, usize)]) -> Option<Game> {
            let mut around = vec![Vec::new(); vertices];
            for &(a, b) in edges.iter().filter(|(a, b)| a != b) {
                around[a].push(b);
                around[b].push(a);
            }
            let mut side = vec![None; vertices];
            for root in 0..vertices {
                let mut stack = vec![(root, side[root].unwrap_or(true))];
                while let Some((vertex, is_left)) = stack.pop() {
                    match side[vertex].replace(is_left) {
                        None => stack.extend(around[vertex].iter().map(|&to| (to, !is_left))),
                        Some(was_left) if was_left != is_left => return None,
                        Some(_) => {}
                    }
                }
            }
            let mut mate = vec![None; vertices];
            let mut roots: Vec<usize> = (0..vertices).filter(|&v| side[v] == Some(true)).collect();
            while augment(&around, &mut mate, &roots) {
                roots.retain(|&root| mate[root].is_none());
            }
            let unmatched = (0..vertices).filter(|&v| mate[v].is_none()).collect::<Vec<_>>();
            Some(Game { reached: alternate(&around, &mate, &unmatched), mate })
        }

        pub fn first_player_wins(&self, start: usize) -> bool {
            self.reached[start].is_none()
        }

        pub fn winning_move(&self, start: usize) -> Option<usize> {
            self.mate[start].filter(|_| self.first_player_wins(start))
        }

        /// The winner, first or second, always moves from `v` to `strategy[v]`. Time O(vertices).
        pub fn strategy(&self, start: usize) -> Vec<Option<usize>> {
            let (mut strategy, mut vertex) = (self.mate.clone(), start);
            strategy[start] = self.winning_move(start);
            while let (Some(middle), Some((_, back))) = (self.mate[vertex], self.reached[vertex]) {
                strategy[middle] = Some(back);
                strategy[back] = Some(middle);
                vertex = back;
            }
            strategy
        }
    }

    /// Breadth-first search from unmatched `roots`, by any edge and then a matched one.
    fn alternate(around: &[Vec<usize>], mate: &[Option<usize>], roots: &[usize]) -> Reached {
        let mut reached = vec![None; around.len()];
        let mut queue: std::collections::VecDeque<_> = roots.iter().map(|&v| (v, 0, v)).collect();
        while let Some((vertex, depth, back)) = queue.pop_front() {
            if reached[vertex].is_none() {
                reached[vertex] = Some((depth, back));
                let onward = around[vertex].iter().filter_map(|&middle| mate[middle]);
                queue.extend(onward.map(|next| (next, depth + 1, vertex)));
            }
        }
        reached
    }

    /// One phase of Hopcroft–Karp. Says whether the matching grew.
    fn augment(around: &[Vec<usize>], mate: &mut [Option<usize>], roots: &[usize]) -> bool {
        let reached = alternate(around, mate, roots);
        let mut untried: Vec<_> = around.iter().map(|list| list.iter()).collect();
        for &root in roots {
            let mut path = vec![root];
            while let Some(&vertex) = path.last() {
                match untried[vertex].next().map(|&middle| (middle, mate[middle])) {
                    None => drop(path.pop()),
                    Some((_, Some(next))) => {
                        if reached[next].map(|(depth, _)| depth) == Some(path.len()) {
                            path.push(next);
                        }
                    }
                    Some((mut free, None)) => {
                        while let Some(vertex) = path.pop() {
                            mate[free] = Some(vertex);
                            free = mate[vertex].replace(free).unwrap_or(free);
                        }
                    }
                }
            }
        }
        roots.iter().any(|&root| mate[root].is_some())
    }
}
