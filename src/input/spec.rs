//! A spec after parsing.

use num_bigint::BigInt;

use super::expression::Expression;

pub struct Spec {
    pub(super) source: String,
    /// In the order of the source. Everything else refers to an item by its index here.
    pub(super) items: Vec<Item>,
    /// The items outside every block.
    pub(super) body: Vec<usize>,
    /// About how many numbers its smallest input has.
    pub(super) least_size: usize,
}

pub struct Item {
    pub at: usize,
    pub name: Option<String>,
    pub kind: Kind,
    pub ends_line: bool,
    /// Whether a count depends on its value.
    pub sets_count: bool,
    /// If it says how often a block with a `sum` repeats: the fewest rounds that reach the sum.
    pub fewest_rounds: Option<BigInt>,
}

pub enum Kind {
    List(List),
    /// The parents of all vertices but the first.
    Parents(Vertices),
    Graph(Graph),
    Block(Block),
}

/// Both ends are included.
#[derive(Clone)]
pub struct Range {
    pub low: Expression,
    pub high: Expression,
}

pub enum Count {
    Exact(Expression),
    /// Any in the range, which is not written.
    Free(Range),
}

/// One value or a row of them. A letter or a word is the number of its place among the choices.
pub struct List {
    /// `None` for one value.
    pub count: Option<Count>,
    pub range: Range,
    pub spelling: Spelling,
    pub parity: Option<Parity>,
    pub sorted: bool,
    pub distinct: bool,
    /// The most that a row adds up to, or one value over all the rounds of its block.
    pub total: Option<Expression>,
}

pub enum Spelling {
    Decimal,
    /// Written with no space between them.
    Letters(Vec<String>),
    Words(Vec<String>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Parity {
    Even,
    Odd,
}

pub struct Vertices {
    /// The number of the first one: 0 or 1.
    pub first: usize,
    pub count: Expression,
}

/// No shape has a loop or an edge twice.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Undirected,
    Connected,
    Directed,
    Acyclic,
}

pub struct Graph {
    pub shape: Shape,
    pub vertices: Vertices,
    pub edges: Expression,
    pub weights: Option<Range>,
    /// Whether each edge has its smaller end first.
    pub sorted: bool,
}

pub struct Block {
    pub count: Count,
    pub body: Vec<usize>,
}

impl Item {
    pub fn new(at: usize, kind: Kind) -> Self {
        let ends_line = matches!(kind, Kind::Graph(_) | Kind::Block(_));
        Self { at, name: None, kind, ends_line, sets_count: false, fewest_rounds: None }
    }

    pub fn count(&self) -> Option<&Count> {
        match &self.kind {
            Kind::List(list) => list.count.as_ref(),
            Kind::Block(block) => Some(&block.count),
            Kind::Parents(_) | Kind::Graph(_) => None,
        }
    }

    /// Its list, if that is a single value.
    pub fn single(&self) -> Option<&List> {
        match &self.kind {
            Kind::List(list) if list.count.is_none() => Some(list),
            _ => None,
        }
    }
}

impl Count {
    pub fn lowest(&self) -> &Expression {
        match self {
            Count::Exact(count) | Count::Free(Range { low: count, .. }) => count,
        }
    }

    pub fn highest(&self) -> &Expression {
        match self {
            Count::Exact(count) | Count::Free(Range { high: count, .. }) => count,
        }
    }
}

impl List {
    pub fn of(range: Range, spelling: Spelling) -> Self {
        let (count, parity, total) = (None, None, None);
        Self { count, range, spelling, parity, sorted: false, distinct: false, total }
    }

    pub fn is_decimal(&self) -> bool {
        matches!(self.spelling, Spelling::Decimal)
    }
}

impl Graph {
    /// How many numbers an edge is written with.
    pub fn width(&self) -> usize {
        2 + usize::from(self.weights.is_some())
    }
}
