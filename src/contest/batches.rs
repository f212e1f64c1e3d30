//! Tells when a contest, which comes as one message a problem, is complete.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::companion::Message;

/// The problems of each batch so far, as hashes, with the size that it announced.
#[derive(Default)]
pub struct Batches(HashMap<Option<String>, (HashSet<u64>, usize)>);

impl Batches {
    /// Returns whether the problem is new. One that comes twice counts once.
    pub fn record(&mut self, Message { problem, batch, .. }: &Message) -> bool {
        let mut hasher = DefaultHasher::new();
        (&problem.settings.title, &problem.settings.url, &problem.samples).hash(&mut hasher);
        let hash = hasher.finish();
        let is_new = self.0.values().all(|(arrived, _)| !arrived.contains(&hash));
        let (id, size) = batch.as_ref().map_or((None, 1), |b| (Some(b.id.clone()), b.size));
        self.0.entry(id).or_insert((HashSet::new(), size)).0.insert(hash);
        is_new
    }

    /// Whether every batch that has begun is complete. One that broke off counts as complete once a
    /// second click has brought the whole of it.
    pub fn are_complete(&self) -> bool {
        let whole = || self.0.values().filter(|(arrived, size)| arrived.len() >= *size);
        let is_covered = |(part, size): &(HashSet<u64>, usize)| {
            whole().any(|(all, _)| all.len() >= *size && part.is_subset(all))
        };
        !self.0.is_empty() && self.0.values().all(is_covered)
    }
}
