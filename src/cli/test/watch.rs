//! `grundy test --watch`

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

const PAUSE: Duration = Duration::from_millis(200);
const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];
/// Headers are looked for this far below the source, among so many files.
const HEADER_SEARCH: (usize, usize) = (3, 5000);

/// Polls, which unlike a notification works on every file system and for editors that rename.
pub fn forever(source: &Path, places: impl Fn() -> Vec<PathBuf>, mut run: impl FnMut()) -> ! {
    let look = || stamps(source, places());
    loop {
        let mut seen = look();
        let _ = console::user_attended().then(|| console::Term::stdout().clear_screen());
        run();
        remark!("watching {} and its tests; Ctrl-C ends", source.display());
        // A save may take several writes, so the files must first come to rest.
        for waits_for_rest in [false, true] {
            loop {
                std::thread::sleep(PAUSE);
                let is_at_rest = std::mem::replace(&mut seen, look()) == seen;
                if is_at_rest == waits_for_rest {
                    break;
                }
            }
        }
    }
}

fn stamps(source: &Path, places: Vec<PathBuf>) -> Vec<(PathBuf, u64, Option<SystemTime>)> {
    let walk = |place, depth| {
        let all = WalkDir::new(place).max_depth(depth).follow_links(true).sort_by_file_name();
        all.into_iter().filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        })
    };
    let near = walk(source.with_file_name("."), HEADER_SEARCH.0).flatten().take(HEADER_SEARCH.1);
    let headers = near.filter(|file| {
        file.path().extension().is_some_and(|end| HEADERS.iter().any(|header| end == *header))
    });
    let places = places.into_iter().chain([source.into()]);
    let files = places.flat_map(|place| walk(place, usize::MAX)).flatten().chain(headers);
    files
        .filter_map(|file| {
            let facts = file.metadata().ok().filter(|facts| facts.is_file())?;
            Some((file.into_path(), facts.len(), facts.modified().ok()))
        })
        .collect()
}
