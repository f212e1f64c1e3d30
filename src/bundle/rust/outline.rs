//! The paths, imports and declarations of a Rust source.
//!
//! They are parsed from its tokens and not from a syntax tree, because the inside of a macro has
//! no tree, and neither has a half-written program.

use std::collections::HashSet;

use proc_macro2::{Spacing, TokenStream, TokenTree};

#[derive(Default)]
pub struct Outline {
    /// One for each leaf of each `use`.
    pub imports: Vec<Import>,
    /// Those outside `use`, of two segments or more.
    pub paths: Vec<Path>,
    pub words: HashSet<String>,
    /// The names that follow `mod`, `struct` and the like.
    pub declared: HashSet<String>,
    pub top_modules: HashSet<String>,
    /// Each `extern crate NAME`, with its line.
    pub extern_crates: Vec<(usize, String)>,
    /// Each `mod NAME;` or `include!`, with its line.
    pub other_files: Vec<(usize, String)>,
    /// Whether the source gives `grundy` a meaning of its own, as a bundle does.
    pub is_bundle: bool,
}

/// A segment that a macro fills in, as in `snippets::$game`.
pub const METAVARIABLE: &str = "$";

pub struct Path {
    pub line: usize,
    pub segments: Vec<String>,
}

pub struct Import {
    pub line: usize,
    pub path: Vec<String>,
    /// The name that it brings into scope; `None` for a glob.
    pub binding: Option<String>,
    /// Whether it stands outside every module and function.
    pub at_top: bool,
}

impl Import {
    pub fn is_renamed(&self) -> bool {
        self.binding.is_some() && self.binding.as_ref() != self.path.last()
    }
}

/// Far more segments than a real path has. It keeps the work on nested groups linear.
const LONGEST_PATH: usize = 32;

#[derive(PartialEq)]
enum Kind {
    Word(String),
    /// `::`
    Separator,
    /// Punctuation. Every bracket is `{` or `}`, and a literal is `"`.
    Mark(char),
}

struct Token {
    kind: Kind,
    line: usize,
    at_top: bool,
}

impl Outline {
    /// The error is the line on which the source stops being made of Rust's tokens.
    pub fn of(source: &str) -> Result<Self, usize> {
        let stream = source.parse::<TokenStream>().map_err(|error| error.span().start().line)?;
        let tokens = flatten(stream);
        let mut outline = Self::default();
        let mut rest = &tokens[..];
        while let Some(token) = rest.first() {
            let length = match word(rest, 0) {
                Some("use") => outline.read_use(rest),
                Some(name) => {
                    outline.words.insert(name.to_owned());
                    outline.read_declaration(rest);
                    outline.read_path(rest)
                }
                None if token.kind == Kind::Mark('>') => outline.read_path(rest),
                None => 1,
            };
            rest = rest.get(length..).unwrap_or_default();
        }
        let renames_itself = |four: &[Token]| {
            let words = [0, 1, 2, 3].map(|index| word(four, index));
            words == ["crate", "self", "as", "grundy"].map(Some)
        };
        outline.is_bundle =
            outline.top_modules.contains("grundy") || tokens.windows(4).any(renames_itself);
        Ok(outline)
    }

    fn read_declaration(&mut self, tokens: &[Token]) {
        let line = tokens[0].line;
        match [0, 1, 2].map(|index| word(tokens, index)) {
            [Some("mod"), Some(name), ..] => {
                self.declared.insert(name.to_owned());
                if tokens[0].at_top {
                    self.top_modules.insert(name.to_owned());
                }
                if is(tokens, 2, Kind::Mark(';')) {
                    self.other_files.push((line, format!("mod {name};")));
                }
            }
            [Some("struct" | "enum" | "union" | "trait" | "type" | "as"), Some(name), ..] => {
                self.declared.insert(name.to_owned());
            }
            [Some("extern"), Some("crate"), Some(name)] if name != "self" => {
                self.extern_crates.push((line, name.to_owned()));
            }
            [Some(name @ ("include" | "include_str" | "include_bytes")), ..]
                if is(tokens, 1, Kind::Mark('!')) && is(tokens, 2, Kind::Mark('{')) =>
            {
                self.other_files.push((line, format!("{name}!")));
            }
            _ => {}
        }
    }

    /// Returns the number of tokens read.
    fn read_path(&mut self, tokens: &[Token]) -> usize {
        // In `<T>::new` and `Vec::<T>::new`, `new` does not start the path.
        let mut segments = vec![word(tokens, 0).unwrap_or(">").to_owned()];
        let mut length = 1;
        while let Some(segment) = word(tokens, length + 1)
            && is(tokens, length, Kind::Separator)
        {
            segments.push(segment.to_owned());
            length += 2;
        }
        if segments.len() > 1 {
            self.paths.push(Path { line: tokens[0].line, segments });
        }
        length
    }

    /// Returns the number of tokens read.
    fn read_use(&mut self, tokens: &[Token]) -> usize {
        let mut path: Vec<String> = Vec::new();
        let mut group_starts = Vec::new();
        let mut index = 1;
        while let Some(token) = tokens.get(index).filter(|_| path.len() <= LONGEST_PATH) {
            let mut import = |path: &[String], binding| {
                let (line, at_top) = (token.line, tokens[0].at_top);
                self.imports.push(Import { line, path: path.to_vec(), binding, at_top });
            };
            index += 1;
            match &token.kind {
                Kind::Word(segment) => {
                    if segment != "self" || path.is_empty() {
                        path.push(segment.clone());
                    }
                    if word(tokens, index) == Some("as") {
                        import(&path, Some(word(tokens, index + 1).unwrap_or("_").to_owned()));
                        index += 2;
                    } else if is(tokens, index, Kind::Separator) {
                        continue;
                    } else {
                        import(&path, path.last().cloned());
                    }
                    if group_starts.is_empty() {
                        break;
                    }
                }
                Kind::Mark('*') => import(&path, None),
                Kind::Mark('{') => group_starts.push(path.len()),
                Kind::Mark('}') if group_starts.len() > 1 => _ = group_starts.pop(),
                Kind::Mark(',') => path.truncate(group_starts.last().copied().unwrap_or(0)),
                // A lone `$` starts a repetition in a macro.
                Kind::Separator | Kind::Mark('$') => {}
                Kind::Mark(_) => break,
            }
        }
        index
    }
}

fn word(tokens: &[Token], index: usize) -> Option<&str> {
    match &tokens.get(index)?.kind {
        Kind::Word(word) => Some(word),
        _ => None,
    }
}

fn is(tokens: &[Token], index: usize, kind: Kind) -> bool {
    tokens.get(index).is_some_and(|token| token.kind == kind)
}

fn flatten(stream: TokenStream) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut open = vec![stream.into_iter().peekable()];
    let mut line = 1;
    while let Some(trees) = open.last_mut() {
        let tree = trees.next();
        line = tree.as_ref().map_or(line, |tree| tree.span().start().line);
        let kind = match tree {
            None => {
                open.pop();
                Kind::Mark('}')
            }
            Some(TokenTree::Group(group)) => {
                let inside = group.stream();
                // The stream is copied when it is read while its group lives.
                drop(group);
                open.push(inside.into_iter().peekable());
                Kind::Mark('{')
            }
            Some(TokenTree::Ident(name)) => {
                Kind::Word(name.to_string().trim_start_matches("r#").to_owned())
            }
            Some(TokenTree::Literal(_)) => Kind::Mark('"'),
            Some(TokenTree::Punct(mark)) => {
                let joint = mark.spacing() == Spacing::Joint;
                let colon = |next: &_| matches!(next, TokenTree::Punct(p) if p.as_char() == ':');
                let name = |next: &_| matches!(next, TokenTree::Ident(_));
                match mark.as_char() {
                    ':' if joint && trees.next_if(colon).is_some() => Kind::Separator,
                    '$' if trees.next_if(name).is_some() => Kind::Word(METAVARIABLE.to_owned()),
                    other => Kind::Mark(other),
                }
            }
        };
        tokens.push(Token { kind, line, at_top: open.len() == 1 });
    }
    tokens
}
