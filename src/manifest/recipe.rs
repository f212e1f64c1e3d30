//! The inputs and traps that a problem brings with it.

use serde::Deserialize;

use crate::judge::Verdict;

/// How to make an input.
#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "an input is \"a spec\", { text = \"…\" } or \
                     { generator = \"file.rs\", arguments = [\"…\"] }")]
pub enum Recipe {
    Spec(String),
    Text {
        text: String,
    },
    Generator {
        generator: String,
        #[serde(default)]
        arguments: Vec<String>,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    /// Completes "a solution that …".
    pub mistake: String,
    pub input: Recipe,
    pub answer: Option<String>,
    #[serde(default)]
    pub verdict: Downfall,
}

/// The verdicts that a wrong solution may be expected to get.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Downfall {
    #[default]
    Wa,
    Re,
    Tle,
    Mle,
}

impl From<Downfall> for Verdict {
    fn from(downfall: Downfall) -> Self {
        match downfall {
            Downfall::Wa => Self::WrongAnswer,
            Downfall::Re => Self::RuntimeError,
            Downfall::Tle => Self::TimeLimit,
            Downfall::Mle => Self::MemoryLimit,
        }
    }
}

impl Recipe {
    pub fn generator(&self) -> Option<&str> {
        if let Self::Generator { generator, .. } = self { Some(generator) } else { None }
    }
}
