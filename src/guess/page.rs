//! The form in which `guess` speaks: labelled paragraphs, or one JSON object.

const WIDTH: usize = 100;
const LABEL_WIDTH: usize = 11;

#[derive(Default)]
pub struct Page(Vec<(&'static str, String)>);

/// The keys that every source gives.
#[derive(Default, serde::Serialize)]
pub struct Json {
    pub checked: Option<usize>,
    pub code: Option<String>,
    pub confirmed: Option<usize>,
    pub fitted: Option<usize>,
    pub formula: Option<String>,
    pub proof: Option<String>,
    pub reason: Option<String>,
    pub status: Option<&'static str>,
    pub suspects: Vec<Vec<String>>,
}

impl Page {
    pub fn add(&mut self, label: &'static str, text: impl Into<String>) {
        self.0.push((label, text.into()));
    }

    /// The label stands beside the first.
    pub fn add_all(&mut self, label: &'static str, texts: impl IntoIterator<Item = String>) {
        self.0.extend(std::iter::once(label).chain(std::iter::repeat("")).zip(texts));
    }

    /// Each text beside its label, wrapped, with `margin` before every line.
    pub fn show(&self, margin: &str) -> String {
        let mut page = String::new();
        for (label, text) in &self.0 {
            let mut line = format!("{margin}{label:LABEL_WIDTH$}");
            for word in text.split(' ') {
                if line.chars().count() + word.chars().count() > WIDTH {
                    page += &format!("{}\n", line.trim_end());
                    line = format!("{margin}{:LABEL_WIDTH$}    ", "");
                }
                line += &format!("{word} ");
            }
            page += &format!("{}\n", line.trim_end());
        }
        page
    }

    /// As a comment in plain ASCII, since judges and old compilers stumble over other characters.
    pub fn comment(&self, margin: &str) -> String {
        let signs = [
            ("⌊", "floor("),
            ("⌋", ")"),
            ("·", "*"),
            ("√", "sqrt "),
            ("²", "^2"),
            ("≠", "!="),
            ("≤", "<="),
            ("≥", ">="),
            ("…", "..."),
            ("–", "-"),
            ("è", "e"),
            // At the end of a line it would join the next to a C++ comment.
            ("\\", "(backslash)"),
        ];
        let plain = |text: &String| {
            signs.iter().fold(text.clone(), |text, (sign, to)| text.replace(sign, to))
        };
        Self(self.0.iter().map(|(label, text)| (*label, plain(text))).collect()).show(margin)
    }
}
