//! Runs the failures of earlier runs again.

use anyhow::Result;

use super::{Failure, Report, Stress};
use crate::judge::{HelperFault, Sample, SampleFolder};

impl Stress<'_> {
    pub fn saved(&self, folder: &SampleFolder) -> Result<Report> {
        folder.saved()?.iter().try_fold(Report::default(), |report, sample| {
            report.then(|| self.saved_case(sample, folder.is_in_doubt(sample)))
        })
    }

    /// A case that `may_be_anothers` is left out at the first sign that it is.
    fn saved_case(&self, sample: &Sample, may_be_anothers: bool) -> Result<Report> {
        let (input, stored) = (sample.read_input()?, sample.read_expected()?);
        let origin = format!("the saved case {}", sample.input.display());
        let left_out = |sign: String| {
            let warning = format!("{origin} may be another problem's, and is left out: {sign}");
            Ok(Report { warnings: vec![warning], ..Report::default() })
        };
        // The brute force may have been mended since, so it is asked again. But a case that was
        // saved with no answer may be far too large for it.
        let stress = Stress { brute: self.brute.filter(|_| stored.is_some()), ..*self };
        let expected = stored.as_deref().filter(|_| stress.brute.is_none());
        let mut outcome = match stress.known(&origin, &input, expected) {
            Err(error) if may_be_anothers && error.is::<HelperFault>() => {
                return left_out(error.to_string());
            }
            outcome => outcome?,
        };
        if let Some(failure) = outcome.failure.take() {
            let answers = [&failure.case.expected, &stored].map(|it| it.as_deref().map(tokens));
            if may_be_anothers && answers[0] != answers[1] {
                return left_out("the brute force does not give its answer".into());
            }
            let file = Some(sample.input.clone());
            outcome.failure = Some(Failure { file, ..stress.repeated(failure)? });
        } else if stress.brute.is_some() && self.attempt_against(&input, stored)?.failed() {
            let advice = "is not what the brute force now prints: delete it";
            outcome.warnings.push(format!("the answer to {origin} {advice}"));
        }
        Ok(outcome)
    }
}

fn tokens(text: &[u8]) -> Vec<&[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()).collect()
}
