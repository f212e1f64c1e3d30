/// Hackenbush: a move cuts an edge, and what no longer reaches the ground, vertex 0, falls; whoever
/// cannot move loses. A green edge is anyone's to cut, a blue or red one only that player's.
///
/// Green: branches add by ⊕, an edge under a value x gives x + 1, and each edge of a cycle counts
/// as a 1 at one fused vertex. Red–blue trees are numbers, which add: Blue wins above 0, Red below,
/// and at 0 the player to move loses.
/// Exact at any size. Time O(n) for the green value of n edges, and O(n log n) for all else.
///
/// ```
/// # use grundy::snippets::hackenbush::{self, Colour::*};
/// let lollipop = [(0, 1), (1, 2), (2, 3), (3, 1)];
/// assert_eq!(hackenbush::green_value(4, &lollipop), 2);
/// assert_eq!(hackenbush::green_move(4, &lollipop, 0), Some(0));
/// let value = hackenbush::stalk_value(&[Blue, Blue, Red, Red]); // 1.01 in binary
/// assert_eq!((value.floor, Vec::from(value.bits)), (1, vec![false, true]));
/// assert_eq!(hackenbush::red_blue_move(3, &[(0, 1, Blue), (1, 2, Red)], Blue), Some(0));
/// ```
#[allow(dead_code)]
pub mod hackenbush {
    use std::collections::{HashMap, VecDeque};

    /// The Grundy value of any graph: the player to move wins unless it is 0.
    pub fn green_value(vertices: usize, edges: &[(usize, usize)]) -> usize {
        fuse(vertices, edges).0[0]
    }

    /// The index of an edge whose cut lowers the value to `target`. To win, ask for 0.
    pub fn green_move(vertices: usize, edges: &[(usize, usize)], target: usize) -> Option<usize> {
        let (value, cycles, tree) = fuse(vertices, edges);
        if target >= value[0] {
            return None;
        }
        // What must be xored into the value of each vertex to bring the ground's to `target`.
        let mut change = vec![0; value.len()];
        change[0] = value[0] ^ target;
        // Edges that lie on the same cycles form a ring: cut one, and the others are bridges.
        let mut rings: HashMap<_, Vec<_>> = HashMap::new();
        for (parent, child, edge) in tree {
            if cycles[child] == BRIDGE {
                match change[parent] ^ (value[child] + 1) {
                    0 => return Some(edge),
                    wanted => change[child] = (wanted - 1) ^ value[child],
                }
            } else {
                change[child] = change[parent];
                if change[child] == 1 {
                    let half_ring = rings.entry((cycles[child], value[child] % 2)).or_default();
                    half_ring.push((edge, value[child]));
                }
            }
        }
        rings.into_values().filter(|ring| ring.len() % 2 == 1).map(open_ring).min()
    }

    /// Each edge comes with the value above it. When one is cut, those of its parity carry into the
    /// next bit, where they are a ring with half the values. That bit stays if their number is odd.
    fn open_ring(mut ring: Vec<(usize, usize)>) -> usize {
        while ring.len() > 1 {
            let odd_ones = ring.iter().filter(|(_, above)| above % 2 == 1).count();
            ring.retain(|(_, above)| above % 2 == odd_ones % 2);
            for (place, (_, above)) in ring.iter_mut().enumerate() {
                *above = (*above / 2) ^ (place % 2);
            }
        }
        ring[0].0
    }

    /// `(parent, child, edge)` for each edge of a depth-first tree, parents first. An edge that
    /// closes a cycle leads to a new leaf.
    type Tree = Vec<(usize, usize, usize)>;

    /// Of the edges that close a cycle through some edge: their number, the sum of the depths that
    /// they reach, and the sum of their places in the tree. No two such sets agree in all three.
    type Cycles = [i64; 3];
    const BRIDGE: Cycles = [0; 3];

    /// For each vertex, the green value on it and the cycles through the edge below; and the tree.
    fn fuse(vertices: usize, edges: &[(usize, usize)]) -> (Vec<usize>, Vec<Cycles>, Tree) {
        let mut around = vec![Vec::new(); vertices];
        for (edge, &(a, b)) in edges.iter().enumerate() {
            around[a].push((b, edge));
            if a != b {
                around[b].push((a, edge));
            }
        }
        let (mut depth, mut cycles) = (vec![0; vertices], vec![BRIDGE; vertices]);
        let (mut tree, mut stack) = (Vec::new(), vec![(0, 0, usize::MAX)]);
        while let Some((parent, vertex, entry)) = stack.pop() {
            if depth[vertex] > 0 {
                continue;
            }
            depth[vertex] = depth[parent] + 1;
            tree.push((parent, vertex, entry));
            for &(other, edge) in around[vertex].iter().filter(|pair| pair.1 != entry) {
                if depth[other] == 0 {
                    stack.push((vertex, other, edge));
                } else {
                    let cycle = [1, depth[other], tree.len() as i64];
                    tree.push((vertex, cycles.len(), edge));
                    cycles.push(cycle);
                    (0..3).for_each(|i| cycles[other][i] -= cycle[i]);
                }
            }
        }
        tree.remove(0); // No edge leads to the ground.
        let mut value = vec![0; cycles.len()];
        for &(parent, child, _) in tree.iter().rev() {
            let is_bridge = cycles[child] == BRIDGE;
            value[parent] ^= if is_bridge { value[child] + 1 } else { value[child] ^ 1 };
            (0..3).for_each(|i| cycles[parent][i] += cycles[child][i]);
        }
        (value, cycles, tree)
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Colour {
        Blue,
        Red,
    }

    /// `floor + 0.bits` in binary, with no zero at the end. The default is 0.
    #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
    pub struct Dyadic {
        pub floor: i64,
        pub bits: VecDeque<bool>,
    }

    impl std::ops::Add for Dyadic {
        type Output = Dyadic;

        fn add(mut self, mut other: Dyadic) -> Dyadic {
            if self.bits.len() < other.bits.len() {
                std::mem::swap(&mut self, &mut other);
            }
            let mut carry = false;
            for (bit, &added) in self.bits.iter_mut().zip(&other.bits).rev() {
                let sum = u8::from(*bit) + u8::from(added) + u8::from(carry);
                *bit = sum % 2 == 1;
                carry = sum > 1;
            }
            while self.bits.back() == Some(&false) {
                self.bits.pop_back();
            }
            Dyadic { floor: self.floor + other.floor + i64::from(carry), bits: self.bits }
        }
    }

    /// The value of `top` standing on one edge.
    fn graft(top: Dyadic, colour: Colour) -> Dyadic {
        let (mut floor, halvings) = match (colour, top.floor < 0) {
            (Colour::Blue, false) => (top.floor + 1, 0),
            (Colour::Blue, true) => (1, -top.floor),
            (Colour::Red, false) => (-2, top.floor + 1),
            (Colour::Red, true) => (top.floor - 1, 0),
        };
        let mut bits = top.bits;
        for _ in 0..halvings {
            if floor % 2 != 0 || !bits.is_empty() {
                bits.push_front(floor % 2 != 0);
            }
            floor >>= 1;
        }
        Dyadic { floor, bits }
    }

    /// The colours go from the ground up.
    pub fn stalk_value(colours: &[Colour]) -> Dyadic {
        colours.iter().rev().fold(Dyadic::default(), |top, &colour| graft(top, colour))
    }

    pub type Edge = (usize, usize, Colour);

    /// Panics unless the edges form one tree that holds the ground.
    pub fn red_blue_value(vertices: usize, edges: &[Edge]) -> Dyadic {
        evaluate(vertices, edges, Colour::Blue).0
    }

    /// The index of an edge whose cut wins for `player`. Panics as `red_blue_value` does.
    pub fn red_blue_move(vertices: usize, edges: &[Edge], player: Colour) -> Option<usize> {
        let (value, cut) = evaluate(vertices, edges, player);
        cut.filter(|_| favours(&value, player))
    }

    fn favours(value: &Dyadic, player: Colour) -> bool {
        *value != Dyadic::default() && (value.floor < 0) == (player == Colour::Red)
    }

    fn evaluate(vertices: usize, edges: &[Edge], player: Colour) -> (Dyadic, Option<usize>) {
        let tree = fuse(vertices, &edges.iter().map(|&(a, b, _)| (a, b)).collect::<Vec<_>>()).2;
        let standing = tree.iter().filter(|&&(_, child, _)| child < vertices).count();
        assert!(standing == edges.len(), "red-blue edges must form a tree on the ground");
        let (mut value, mut cut) = (vec![Dyadic::default(); vertices], vec![None; vertices]);
        for (parent, child, edge) in tree.into_iter().rev() {
            let branch = graft(std::mem::take(&mut value[child]), edges[edge].2);
            // A move costs least in the branch with the finest denominator.
            if !branch.bits.is_empty() || favours(&branch, player) {
                let edge = cut[child].map_or(edge, |(_, higher)| higher);
                cut[parent] = cut[parent].max(Some((branch.bits.len(), edge)));
            }
            value[parent] = std::mem::take(&mut value[parent]) + branch;
        }
        (value.swap_remove(0), cut[0].map(|(_, edge)| edge))
    }
}
