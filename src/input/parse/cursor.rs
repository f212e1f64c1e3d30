//! The characters of a spec, read from left to right.

use crate::input::fault::{Checked, Fault, require};
use crate::text::to_ascii_forms;

/// How deep brackets of any kind may nest.
const MAX_DEPTH: usize = 50;

/// Which `|` in a pair of brackets separate alternatives. The others offer a choice of values.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bars {
    /// None has a space beside it, as in `(1 x|2 y)`.
    All,
    /// As in `( 1 -1|1..n | 2 )`.
    Spaced,
}

pub struct Cursor {
    characters: Vec<char>,
    pub at: usize,
    depth: usize,
}

impl Cursor {
    pub fn new(typed: &str) -> Self {
        Self { characters: to_ascii_forms(typed).chars().collect(), at: 0, depth: 0 }
    }

    pub fn peek(&self, ahead: usize) -> Option<char> {
        self.characters.get(self.at + ahead).copied()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let rest = self.characters[self.at..].iter();
        let taken: String = rest.take_while(|&&character| wanted(character)).collect();
        self.at += taken.chars().count();
        taken
    }

    /// Stays on the line. Returns whether there was a blank.
    pub fn skip_blanks(&mut self) -> bool {
        let is_blank = |c: char| c == '\u{feff}' || c.is_whitespace() && !matches!(c, '\n' | '\r');
        !self.take_while(is_blank).is_empty()
    }

    /// Passes `marks` and the blanks before each, or else stays where it is.
    pub fn eat(&mut self, marks: &[&str]) -> bool {
        let start = self.at;
        for mark in marks {
            self.skip_blanks();
            if !mark.chars().enumerate().all(|(ahead, c)| self.peek(ahead) == Some(c)) {
                self.at = start;
                return false;
            }
            self.at += mark.chars().count();
        }
        true
    }

    /// Whether [`Self::eat`] would succeed.
    pub fn sees(&mut self, marks: &[&str]) -> bool {
        let start = self.at;
        let seen = self.eat(marks);
        self.at = start;
        seen
    }

    pub fn expect(&mut self, mark: &str) -> Checked<()> {
        if self.eat(&[mark]) { Ok(()) } else { Err(self.expected(&format!("`{mark}`"))) }
    }

    pub fn expected(&mut self, what: &str) -> Fault {
        self.skip_blanks();
        let found = match self.peek(0) {
            None => "the end".to_owned(),
            Some('\n' | '\r') => "the end of the line".to_owned(),
            Some(other) => format!("`{other}`"),
        };
        Fault::new(self.at, format!("expected {what}, found {found}"))
    }

    /// Empty if no name starts here.
    pub fn name(&mut self) -> String {
        if !self.peek(0).is_some_and(char::is_alphabetic) {
            return String::new();
        }
        self.take_while(|c| c.is_alphanumeric() || c == '_')
    }

    /// Passes `name(` if the name is among `known`, in any letter case, and gives its meaning.
    pub fn call<T: Copy>(&mut self, known: &[(&str, T)]) -> Option<T> {
        let start = self.at;
        self.skip_blanks();
        let name = self.name();
        let meaning = known.iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        let meaning = meaning.filter(|_| self.peek(0) == Some('(')).map(|(_, meaning)| *meaning);
        self.at = if meaning.is_some() { self.at + 1 } else { start };
        meaning
    }

    /// If a `(` comes next: the places up to its `)` that are not in quotes, each with its depth.
    fn bracketed(&self) -> impl Iterator<Item = (usize, usize)> {
        let (mut depth, mut quote) = (1, None);
        let end = if self.peek(0) == Some('(') { self.characters.len() } else { 0 };
        let places = (self.at + 1..end).map_while(move |place| {
            let character = self.characters[place];
            match character {
                _ if quote.is_some() => {
                    quote = quote.filter(|&q| q != character && !character.is_whitespace())
                }
                '"' | '\'' => quote = Some(character),
                '(' | '[' => depth += 1,
                ')' | ']' => depth -= 1,
                _ => {}
            }
            (depth > 0).then_some(quote.is_none().then_some((place, depth)))
        });
        places.flatten()
    }

    /// If a `(` comes next and its brackets hold a `|` of their own.
    pub fn bars_in_brackets(&self) -> Option<Bars> {
        self.bracketed()
            .filter(|&(_, depth)| depth == 1)
            .filter_map(|(place, _)| self.bar_at(place))
            .max()
    }

    /// Whether a `(` comes next whose brackets hold the start of one of `marks`.
    pub fn brackets_hold(&self, marks: &[&str]) -> bool {
        self.bracketed()
            .any(|(place, _)| marks.iter().any(|mark| mark.starts_with(self.characters[place])))
    }

    /// The kind of the `|` at `place`. `None` for anything else, `||` included.
    pub fn bar_at(&self, place: usize) -> Option<Bars> {
        let around = self.characters.get(place.checked_sub(1)?..)?;
        let (before, after) = (around[0], around.get(2).copied().unwrap_or(' '));
        let is_bar = around.get(1) == Some(&'|') && before != '|' && after != '|';
        is_bar.then_some(if before.is_whitespace() || after.is_whitespace() {
            Bars::Spaced
        } else {
            Bars::All
        })
    }

    pub fn descend(&mut self) -> Checked<()> {
        self.depth += 1;
        require!(
            self.depth <= MAX_DEPTH,
            self.at,
            "this nests deeper than the limit of {MAX_DEPTH}"
        );
        Ok(())
    }

    pub fn ascend(&mut self) {
        self.depth -= 1;
    }
}
