//! Joins conditions and answers into cases: if this, then that, and otherwise …
//!
//! A tree costs its length, and what it would cost to list the rows that it gets wrong.

use std::array;
use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::atoms::{Atoms, WORDS};
use crate::guess::expr::{Expr, Op, log_choices};

/// How many splits are followed at each depth.
const BEAMS: [usize; 7] = [12, 4, 2, 2, 1, 1, 1];
/// How many of the shortest conditions are tried at each depth for a side that one more settles.
const LOOKAHEAD: [usize; 3] = [160, 40, 12];
/// The shortest conditions, which are weighed at every depth, as are the best at the depth above.
const ALWAYS_WEIGHED: usize = 2000;
/// Every search for an exact condition covers at least this many.
const ALWAYS_SEARCHED: usize = 20_000;
/// Splits are ranked by their gain less their length times each of these, in turn.
const THRIFTS: [f64; 3] = [1.0, 4.0, 12.0];
/// What a wrong row costs beyond being named, so that an exact tree is preferred.
const WRONG_ROW: f64 = 6.0;

pub type Set = [u64; WORDS];

/// An answer, and the rows on which it is right.
pub struct Leaf {
    pub expr: Expr,
    pub right: Set,
}

#[derive(Clone, PartialEq)]
enum Tree {
    Leaf(usize),
    /// An atom, what follows where it holds, and what follows elsewhere.
    Split(usize, Box<[Tree; 2]>),
}

pub struct Cases<'a> {
    atoms: &'a Atoms<'a>,
    sets: &'a [Set],
    leaves: &'a [Leaf],
    /// For each leaf, the rows on which no other is right.
    own_rows: Vec<Set>,
}

/// An atom with what it tells about some rows, and whether one of its sides has a single answer.
#[derive(Clone, Copy)]
struct Weighed {
    atom: usize,
    gain: f64,
    is_pure: bool,
}

fn both(a: &Set, b: &Set) -> Set {
    array::from_fn(|word| a[word] & b[word])
}

fn without(a: &Set, b: &Set) -> Set {
    array::from_fn(|word| a[word] & !b[word])
}

pub fn size(set: &Set) -> usize {
    set.iter().map(|word| word.count_ones() as usize).sum()
}

/// The bits that it takes to say which of these many rows has which answer.
pub fn entropy(counts: impl Iterator<Item = usize>) -> f64 {
    static N_LOG_N: LazyLock<Vec<f64>> =
        LazyLock::new(|| (0..=64 * WORDS).map(|n| n as f64 * (n.max(1) as f64).log2()).collect());
    let table = &*N_LOG_N;
    let (total, parts) = counts.fold((0, 0.0), |(total, parts), n| (total + n, parts + table[n]));
    table[total] - parts
}

impl<'a> Cases<'a> {
    /// There are at most eight leaves.
    pub fn new(atoms: &'a Atoms<'a>, leaves: &'a [Leaf]) -> Self {
        let own = |leaf: usize| {
            let others = leaves.iter().enumerate().filter(|(other, _)| *other != leaf);
            others.fold(leaves[leaf].right, |own, (_, other)| without(&own, &other.right))
        };
        Self {
            atoms,
            sets: atoms.sets.as_chunks().0,
            leaves,
            own_rows: (0..leaves.len()).map(own).collect(),
        }
    }

    /// The best trees, the cheapest first, and the conditions that tell most by themselves.
    pub fn search(&self) -> (Vec<Expr>, Vec<Expr>) {
        let rows: Set = array::from_fn(|word| self.atoms.all_rows[word]);
        let mut trees = vec![self.settle(&rows)];
        trees.extend(self.single(&rows, self.sets.len(), f64::MAX));
        let by_parity = self.by_parity(&rows);
        trees.extend(by_parity.clone());
        let bound = trees.iter().map(|tree| self.cost(tree, &rows)).fold(f64::MAX, f64::min);
        let (splits, pool) = self.splits(&rows, 0, &(0..self.sets.len()).collect_vec());
        trees.par_extend(splits.par_iter().map(|&atom| self.split(atom, &rows, 0, &pool, bound)));
        trees.par_iter_mut().for_each(|tree| self.refine(tree, &rows));
        // Refining would spoil its symmetry.
        trees.extend(by_parity);
        // A single condition that nearly fits may show that the exact trees are bent around typos.
        trees.extend(splits.iter().map(|&atom| {
            let sides = [both(&rows, &self.sets[atom]), without(&rows, &self.sets[atom])];
            Tree::Split(atom, Box::new(sides.map(|side| self.settle(&side))))
        }));
        let trees = trees.iter().sorted_by_cached_key(|tree| self.cost(tree, &rows) as u64);
        let telling = splits.iter().map(|&atom| self.atoms.expr(atom)).collect();
        (trees.map(|tree| self.expr(tree)).unique().collect(), telling)
    }

    fn expr(&self, tree: &Tree) -> Expr {
        let (atom, sides) = match tree {
            Tree::Leaf(leaf) => return self.leaves[*leaf].expr.clone(),
            Tree::Split(atom, sides) => (self.atoms.expr(*atom), &**sides),
        };
        if let [Tree::Split(a, first), Tree::Split(b, second)] = sides
            && a == b
            && first.iter().eq(second.iter().rev())
        {
            return Op::OneOf
                .of([atom, self.atoms.expr(*a)])
                .choose(self.expr(&first[1]), self.expr(&first[0]));
        }
        atom.choose(self.expr(&sides[0]), self.expr(&sides[1]))
    }

    fn right(&self, tree: &Tree) -> Set {
        match tree {
            Tree::Leaf(leaf) => self.leaves[*leaf].right,
            Tree::Split(atom, sides) => {
                let (holds, yes, no) =
                    (&self.sets[*atom], self.right(&sides[0]), self.right(&sides[1]));
                array::from_fn(|word| yes[word] & holds[word] | no[word] & !holds[word])
            }
        }
    }

    fn cost(&self, tree: &Tree, rows: &Set) -> f64 {
        let wrong = size(&without(rows, &self.right(tree)));
        let listed = log_choices(size(rows), wrong.min(size(rows) / 2));
        f64::from(self.expr(tree).bits()) + listed + WRONG_ROW * wrong as f64
    }

    fn settle(&self, rows: &Set) -> Tree {
        let wrong = |leaf: &Leaf| size(&without(rows, &leaf.right));
        Tree::Leaf(self.leaves.iter().map(wrong).position_min().unwrap_or(0))
    }

    /// The first of `count` atoms that holds on all of one set and none of the other, and whether
    /// that is the first set.
    fn separator(&self, one: &Set, other: &Set, count: usize) -> Option<(usize, bool)> {
        let rows: Set = array::from_fn(|word| one[word] | other[word]);
        let is_possible = |head: &u64| head & rows[0] == one[0] || head & rows[0] == other[0];
        self.atoms.heads[..count].iter().positions(is_possible).find_map(|atom| {
            let inside = both(&self.sets[atom], &rows);
            (inside == *one || inside == *other).then_some((atom, inside == *one))
        })
    }

    fn shorter_than(&self, bits: f64) -> usize {
        self.atoms.bits.partition_point(|&own| f64::from(own) < bits)
    }

    /// One condition between two answers that is right on all the rows.
    fn single(&self, rows: &Set, count: usize, bound: f64) -> Option<Tree> {
        let wrong = self.leaves.iter().map(|leaf| without(rows, &leaf.right)).collect_vec();
        let pairs = (0..wrong.len()).array_combinations();
        let pairs = pairs.filter(|&[a, b]| size(&both(&wrong[a], &wrong[b])) == 0);
        let found = pairs.filter_map(|[a, b]| {
            let (atom, is_a) =
                self.separator(&wrong[b], &wrong[a], count.min(self.shorter_than(bound)))?;
            Some((atom, if is_a { [a, b] } else { [b, a] }))
        });
        found.min().map(|(atom, sides)| Tree::Split(atom, Box::new(sides.map(Tree::Leaf))))
    }

    /// Two conditions of which exactly one holds where the first of two answers is right.
    fn by_parity(&self, rows: &Set) -> Option<Tree> {
        let [first, _] = self.leaves else { return None };
        let pairs = (0..self.sets.len().min(ALWAYS_SEARCHED)).filter_map(|a| {
            let rest: Set = array::from_fn(|word| self.sets[a][word] ^ first.right[word]);
            self.atoms.find(&rest).map(|b| (a, b))
        });
        let (a, b) = pairs.min_by_key(|&(a, b)| self.atoms.bits[a] + self.atoms.bits[b])?;
        let side = |leaves: [usize; 2]| Tree::Split(b, Box::new(leaves.map(Tree::Leaf)));
        let trees = [[[0, 1], [1, 0]], [[1, 0], [0, 1]]]
            .map(|sides| Tree::Split(a, Box::new(sides.map(side))));
        trees.into_iter().find(|tree| without(rows, &self.right(tree)) == [0; WORDS])
    }

    /// How many atoms a search for an exact one covers at this depth.
    fn reach(&self, depth: usize) -> usize {
        (self.sets.len() >> (2 * depth.saturating_sub(1))).max(ALWAYS_SEARCHED).min(self.sets.len())
    }

    fn solve(&self, rows: &Set, depth: usize, pool: &[usize], bound: f64) -> Tree {
        let mut best = self.settle(rows);
        if without(rows, &self.right(&best)) == [0; WORDS] {
            return best;
        }
        let mut cost = self.cost(&best, rows);
        if let Some(single) = self.single(rows, self.reach(depth), cost.min(bound)) {
            (cost, best) = (self.cost(&single, rows), single);
        }
        if depth >= BEAMS.len() || cost.min(bound) < 16.0 {
            return best;
        }
        let (splits, pool) = self.splits(rows, depth, pool);
        for atom in splits {
            let tree = self.split(atom, rows, depth, &pool, cost.min(bound));
            let own = self.cost(&tree, rows);
            if own < cost {
                (cost, best) = (own, tree);
            }
        }
        best
    }

    fn split(&self, atom: usize, rows: &Set, depth: usize, pool: &[usize], bound: f64) -> Tree {
        let sides = [both(rows, &self.sets[atom]), without(rows, &self.sets[atom])];
        let mut room = bound - f64::from(self.atoms.bits[atom]);
        let mut trees = [Tree::Leaf(0), Tree::Leaf(0)];
        // The easier side comes first, and leaves a bound for the other.
        for side in (0..2).sorted_by_key(|&side| self.disorder(&sides[side]) as u64) {
            trees[side] = self.solve(&sides[side], depth + 1, pool, room);
            room -= 0.7 * self.cost(&trees[side], &sides[side]);
        }
        Tree::Split(atom, Box::new(trees))
    }

    fn disorder(&self, rows: &Set) -> f64 {
        entropy(self.own_rows.iter().map(|own| size(&both(own, rows))))
    }

    /// The splits worth following, and the atoms worth weighing below them.
    fn splits(&self, rows: &Set, depth: usize, pool: &[usize]) -> (Vec<usize>, Vec<usize>) {
        let classes = self.own_rows.iter().map(|own| both(own, rows)).map(|set| (size(&set), set));
        let classes = classes.filter(|class| class.0 > 0).collect_vec();
        let whole = self.disorder(rows);
        let weigh = |&atom: &usize| {
            let mut inside = [0; 8];
            (inside.iter_mut().zip(&classes))
                .for_each(|(count, class)| *count = size(&both(&class.1, &self.sets[atom])));
            let outside = classes.iter().zip(inside).map(|(class, count)| class.0 - count);
            let sides = [entropy(inside[..classes.len()].iter().copied()), entropy(outside)];
            let gain = whole - sides[0] - sides[1];
            (gain > 2.0).then_some(Weighed { atom, gain, is_pure: sides[0].min(sides[1]) < 1e-6 })
        };
        let weighed: Vec<Weighed> = match depth {
            0 => pool.par_iter().filter_map(weigh).collect(),
            1 => (0..self.reach(3))
                .chain(pool.iter().copied().filter(|&a| a >= self.reach(3)))
                .filter_map(|a| weigh(&a))
                .collect(),
            _ => pool.iter().filter_map(weigh).collect(),
        };
        let best = |count: usize, thrift: f64, only_pure: bool| {
            let score =
                |w: &&Weighed| (thrift * f64::from(self.atoms.bits[w.atom]) - w.gain) as i64;
            let allowed = weighed.iter().filter(|w| w.is_pure || !only_pure);
            allowed.k_smallest_by_key(count, |w| (score(w), w.atom)).map(|w| w.atom).collect_vec()
        };
        let mut ranks = iproduct!(THRIFTS, [true, false])
            .map(|(thrift, pure)| best(BEAMS[depth], thrift, pure))
            .collect_vec();
        ranks.insert(1, self.settling(rows, depth));
        let in_turn =
            iproduct!(0..BEAMS[depth], &ranks).filter_map(|(place, rank)| rank.get(place).copied());
        let pool = match depth {
            0 | 1 => {
                let shortest = 0..self.sets.len().min(ALWAYS_WEIGHED);
                shortest.chain(best(400, 2.0, false)).chain(best(400, 2.0, true)).unique().collect()
            }
            _ => pool.to_vec(),
        };
        (in_turn.unique().take(BEAMS[depth]).collect(), pool)
    }

    /// Short atoms that tell little by themselves, but leave a side that one more settles.
    fn settling(&self, rows: &Set, depth: usize) -> Vec<usize> {
        let tried = LOOKAHEAD.get(depth).map_or(0, |&count| count.min(self.sets.len()));
        let saving = |atom: usize| {
            let sides = [both(rows, &self.sets[atom]), without(rows, &self.sets[atom])];
            let left = sides.iter().map(|side| {
                let disorder = self.disorder(side);
                let settled = self.single(side, self.reach(depth + 3), disorder - 8.0);
                (settled.is_some(), settled.map_or(disorder, |tree| self.cost(&tree, side)))
            });
            let (settles, left) =
                left.fold((false, 0.0), |(any, sum), (one, bits)| (any || one, sum + bits));
            let is_split = sides.iter().all(|side| size(side) > 0);
            (settles && is_split)
                .then(|| ((left + 2.0 * f64::from(self.atoms.bits[atom])) as u64, atom))
        };
        (0..tried).filter_map(saving).sorted_unstable().map(|(_, atom)| atom).collect()
    }

    /// Replaces each condition by the shortest that is right wherever it makes a difference.
    fn refine(&self, tree: &mut Tree, rows: &Set) {
        let Tree::Split(atom, sides) = tree else { return };
        let [yes, no] = [0, 1].map(|side| both(rows, &self.right(&sides[side])));
        let (must_hold, must_fail) = (without(&yes, &no), without(&no, &yes));
        if let Some(needless) = [must_hold, must_fail].iter().position(|set| size(set) == 0) {
            *tree = sides[1 - needless].clone();
            return self.refine(tree, rows);
        }
        if let Some((better, is_as_it_was)) =
            self.separator(&must_hold, &must_fail, self.sets.len())
        {
            *atom = better;
            if !is_as_it_was {
                sides.reverse();
            }
        }
        self.refine(&mut sides[0], &both(rows, &self.sets[*atom]));
        self.refine(&mut sides[1], &without(rows, &self.sets[*atom]));
    }
}
