//! Parses a spec: its lines, blocks and names.

mod arithmetic;
mod cursor;
mod graphs;
mod lists;

use super::fault::{Checked, Fault, require};
use super::spec::{Block, Count, Item, Kind, Spec};
use super::survey::survey;
use crate::terminal::grouped;
use arithmetic::Place;
use cursor::Cursor;

const MAX_LENGTH: usize = 100_000;

pub fn parse(typed: &str) -> Checked<Spec> {
    let (fits, limit) = (typed.chars().count() <= MAX_LENGTH, grouped(MAX_LENGTH as u64));
    require!(fits, MAX_LENGTH, "the spec is longer than the limit of {limit} characters");
    let mut parser = Parser {
        cursor: Cursor::new(typed),
        items: Vec::new(),
        names: Vec::new(),
        closed: Vec::new(),
    };
    let body = parser.body()?;
    require!(parser.cursor.peek(0).is_none(), parser.cursor.at, "this `)` closes nothing");
    let mut spec = Spec { source: typed.to_owned(), items: parser.items, body, least_size: 0 };
    survey(&mut spec)?;
    Ok(spec)
}

struct Parser {
    cursor: Cursor,
    items: Vec<Item>,
    /// The names in scope with their items, the latest last.
    names: Vec<(String, usize)>,
    /// Those of the block that was closed last.
    closed: Vec<(String, usize)>,
}

impl Parser {
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.cursor.descend()?;
        let parsed = parse(self);
        self.cursor.ascend();
        parsed
    }

    fn find(&self, name: &str) -> Option<usize> {
        latest(&self.names, name)
    }

    /// The items up to a `)` or the end.
    fn body(&mut self) -> Checked<Vec<usize>> {
        let mut body: Vec<usize> = Vec::new();
        loop {
            self.cursor.skip_blanks();
            let (previous, next) = (body.last().copied(), self.cursor.peek(0));
            let ends_line = if matches!(next, None | Some(')' | '/' | '\n' | '\r')) {
                true
            } else if self.cursor.call(&[("sum", ())]).is_some() {
                self.sum(&body)?;
                false
            } else {
                let item = self.item()?;
                body.push(item);
                self.items[item].ends_line
            };
            if let Some(previous) = previous {
                self.items[previous].ends_line |= ends_line;
            }
            match next {
                None | Some(')') if body.is_empty() => return Err(self.cursor.expected("an item")),
                None | Some(')') => return Ok(body),
                Some('/' | '\n' | '\r') => self.cursor.at += 1,
                _ => self.expect_gap()?,
            }
        }
    }

    fn expect_gap(&mut self) -> Checked<()> {
        match self.cursor.peek(0) {
            Some(next) if !(next.is_whitespace() || matches!(next, '/' | ')')) => {
                Err(self.cursor.expected("a space or `/` after the item"))
            }
            _ => Ok(()),
        }
    }

    fn item(&mut self) -> Checked<usize> {
        let (at, index) = (self.cursor.at, self.items.len());
        let name = self.cursor.name();
        if !name.is_empty() && (self.cursor.sees(&["="]) || self.cursor.sees(&["["])) {
            let list = self.named_list()?;
            self.items.push(Item { name: Some(name.clone()), ..Item::new(at, Kind::List(list)) });
            self.names.push((name, index));
            return Ok(index);
        }
        self.cursor.at = at;
        let kind = if let Some(graph) = self.graph()? {
            Kind::Graph(graph)
        } else if self.cursor.call(&[("perm", ())]).is_some() {
            Kind::List(self.permutation()?)
        } else if self.cursor.call(&[("parents", ())]).is_some() {
            let (vertices, _) = self.vertices()?;
            self.cursor.expect(")")?;
            Kind::Parents(vertices)
        } else {
            let list = self.list(None, Place::Start)?;
            if self.cursor.sees(&["*", "("]) {
                self.cursor.at = at;
                return self.block();
            }
            Kind::List(list)
        };
        self.items.push(Item::new(at, kind));
        Ok(index)
    }

    fn block(&mut self) -> Checked<usize> {
        let (at, index, outer_names) = (self.cursor.at, self.items.len(), self.names.len());
        let count: Count = self.count(Place::Start)?;
        self.cursor.expect("*")?;
        self.cursor.expect("(")?;
        let opening = self.cursor.at - 1;
        self.items.push(Item::new(at, Kind::Block(Block { count, body: Vec::new() })));
        let body = self.nested(Self::body)?;
        require!(self.cursor.eat(&[")"]), opening, "this `(` is not closed");
        if let Kind::Block(block) = &mut self.items[index].kind {
            block.body = body;
        }
        self.closed = self.names.split_off(outer_names);
        Ok(index)
    }

    /// What follows `sum(`. It bounds a row of `body`, or a number of the block that ends `body`.
    fn sum(&mut self, body: &[usize]) -> Checked<()> {
        self.cursor.skip_blanks();
        let at = self.cursor.at;
        let name = self.cursor.name();
        self.cursor.expect(")")?;
        self.cursor.expect("<=")?;
        let total = self.expression(Place::Bound)?;
        let block = body.last().filter(|&&last| matches!(self.items[last].kind, Kind::Block(_)));
        let in_block = block.zip(latest(&self.closed, &name)).map(|(&block, item)| (block, item));
        let in_block = in_block.filter(|&(_, item)| self.items[item].single().is_some());
        let row = self.find(&name).filter(|&row| body.contains(&row));
        let row = row.filter(|&row| self.items[row].single().is_none()).map(|row| (row, row));
        let misplaced = || {
            Fault::new(at, "`sum` follows a row, or the `)` of the block that names this number")
        };
        let (start, item) = in_block.or(row).ok_or_else(misplaced)?;
        let Kind::List(list) = &mut self.items[item].kind else { return Err(misplaced()) };
        require!(list.is_decimal(), at, "only numbers have a sum");
        require!(list.total.is_none(), at, "this has a sum already");
        let is_known = total.names().all(|name| name < start);
        require!(is_known, total.at, "the bound of a sum must be known before its terms");
        list.total = Some(total);
        Ok(())
    }
}

fn latest(names: &[(String, usize)], name: &str) -> Option<usize> {
    names.iter().rev().find(|(known, _)| known == name).map(|(_, item)| *item)
}
