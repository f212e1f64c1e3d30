//! What `guess` says of a brute force: the formula with its evidence, or what was learnt.

use std::time::Duration;

use itertools::Itertools;

use super::insight;
use super::lesson::Lesson;
use crate::guess::Language;
use crate::guess::expr::{Expr, Formula, words};
use crate::guess::page::{Json, Page};
use crate::guess::search::Outcome;
use crate::guess::study::Study;
use crate::terminal::{counted, grouped};

pub struct Report {
    page: Page,
    /// Shown under the page where there is no formula.
    table: String,
    pub json: Json,
    /// Whether there is a formula, and its program keeps the limits.
    pub is_success: bool,
}

impl Report {
    pub(super) fn success(study: &Study, lesson: &Lesson, expr: &Expr, seed: u64) -> Self {
        let lines = words::lines(&Formula::new(expr), &study.fields, &study.answers);
        let fitted = lesson.proposed_at.get(expr).copied().unwrap_or(study.examples.len());
        let (all, confirmed) = (study.examples.len(), study.examples.len() - fitted);
        let mut page = Page::default();
        page.add_all("formula", lines.clone());
        let later = match confirmed {
            0 => String::new(),
            _ => format!(
                ", {} of them drawn or aimed at its cases after it was found",
                grouped(confirmed as u64)
            ),
        };
        page.add(
            "evidence",
            format!("agrees with the brute force on {}{later}", counted(all as u64, "test")),
        );
        note_slowness(&mut page, lesson);
        page.add("status", format!("conjecture, seed {seed}"));
        let json = Json {
            formula: Some(lines.join("\n")),
            status: Some("conjecture"),
            fitted: Some(fitted),
            confirmed: Some(confirmed),
            checked: Some(0),
            ..Json::default()
        };
        Self { page, table: String::new(), json, is_success: true }
    }

    pub(super) fn failure(study: &Study, lesson: &Lesson, outcome: &Outcome) -> Self {
        let lines = |expr: &Expr| words::lines(&Formula::new(expr), &study.fields, &study.answers);
        let tests = counted(study.examples.len() as u64, "test");
        let reason = match outcome.doubted {
            Some(_) => format!("a pattern fits the {tests}, but they do not bear it out"),
            None => format!("nothing fits the {tests}"),
        };
        let mut page = Page::default();
        page.add("no formula", &reason);
        note_slowness(&mut page, lesson);
        page.add_all("learnt", insight::lessons(study));
        let show = |place: usize| lesson.inputs.show(&lesson.tests[place]);
        if let Some((expr, cause)) = &outcome.doubted {
            page.add_all("pattern", lines(expr));
            page.add("but", format!("{cause}; wider ranges in --input may settle it"));
        } else if let Some((expr, misses)) = nearest(study, outcome) {
            page.add_all("nearest", lines(expr));
            match misses.iter().min_by_key(|&&place| study.examples[place].size) {
                Some(&place) => {
                    let (count, answer) = (
                        grouped(misses.len() as u64),
                        study.answers.show(study.examples[place].answer),
                    );
                    page.add("but", format!("it is wrong on {count} of them; the smallest is {}, where the answer is {answer}", show(place)));
                }
                None => page.add(
                    "but",
                    "it is no shorter than their answers; wider ranges in --input may settle it",
                ),
            }
        }
        let json = Json { reason: Some(reason), ..Json::default() };
        Self { page, table: format!("\n{}", insight::table(study, show)), json, is_success: false }
    }

    /// `at_limits` is its time there, or the limit that it passed.
    pub(super) fn add_program(
        &mut self,
        source: String,
        replayed: usize,
        at_limits: Option<Result<Duration, String>>,
    ) {
        self.page.add(
            "program",
            format!("agrees with the brute force on {}", counted(replayed as u64, "test")),
        );
        self.is_success = !matches!(at_limits, Some(Err(_)));
        self.page.add(
            "",
            match at_limits {
                Some(Ok(time)) => {
                    format!("at the limits nothing overflows, and it takes {} ms", time.as_millis())
                }
                Some(Err(ending)) => format!("but at the limits it is {ending}"),
                None => "with --limits it would be tried for overflow and time too".into(),
            },
        );
        self.json.code = Some(source);
    }

    pub(super) fn comment(&self, language: Language) -> String {
        self.page.comment(language.pick("// ", "// ", "# "))
    }

    pub fn text(&self) -> String {
        self.page.show("") + &self.table
    }
}

fn note_slowness(page: &mut Page, lesson: &Lesson) {
    if lesson.brute.too_large.is_some() {
        page.add("", "the brute force passed its limits on the largest tests of --input, which were left out");
    }
}

/// The formula that is shortest with its misses, each of which counts as a few bits.
fn nearest<'a>(study: &Study, outcome: &'a Outcome) -> Option<(&'a Expr, Vec<usize>)> {
    let candidates =
        outcome.nearest.iter().chain(outcome.nearly.iter().map(|near| &near.expr)).unique();
    let rated = candidates.map(|expr| (expr, study.misses(&Formula::new(expr)).collect_vec()));
    rated.min_by_key(|(expr, misses)| {
        400 * misses.len() / study.examples.len() + misses.len().min(8) + expr.bits() as usize
    })
}
