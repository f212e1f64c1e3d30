//! `grundy stress`

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::common::{Jobs, Outcome, Seed, print_json};
use super::test::judging::{self, Judging};
use crate::input::Spec;
use crate::judge::{Builder, SampleFolder, Verdict};
use crate::problems::{self, Exam, Problem, Settings};
use crate::stress::{Generator, Inputs, Report, Stress};
use crate::terminal::{counted, progress_bar};
use crate::text::number;

const USUAL_CASES: u64 = 1000;
const LARGEST_CASES: u64 = 10;
const SET_BY_PROBLEM: [&str; 8] =
    ["brute", "input", "generator", "validator", "max", "strict", "tolerance", "arbiter"];

/// Find the smallest input on which a solution fails
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
grundy stress a.cpp --brute brute.py --input 'n=1..8 / a[n]=0..20'\n  \
grundy stress a.cpp --problem poj-1067")]
#[command(group = clap::ArgGroup::new("inputs").required(true).multiple(true))]
pub struct Args {
    /// A Rust, C, C++, Java or Python source, or an executable
    file: PathBuf,
    /// A slow program that is surely right [default: look only for crashes and broken limits]
    #[arg(long, value_name = "FILE")]
    brute: Option<PathBuf>,
    /// The form of an input, such as 't=1..3 / t*( n=1..5 / a[n]=0..1e9 )'
    #[arg(long, value_name = "SPEC", group = "inputs", allow_hyphen_values = true)]
    input: Option<String>,
    /// A program that gets a seed as its argument and prints an input
    #[arg(long = "gen", value_name = "FILE", group = "inputs")]
    generator: Option<PathBuf>,
    /// Judge FILE on a problem of `grundy list`: samples, traps, small inputs, then the largest
    #[arg(long, value_name = "NAME", group = "inputs", conflicts_with_all = SET_BY_PROBLEM)]
    problem: Option<String>,
    /// A program that exits with 0 on a valid input; lets a failure from --gen be shrunk
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// Make the largest inputs of the spec
    #[arg(long, requires = "input", conflicts_with = "generator")]
    max: bool,
    /// How many cases to run [default: 1000; 10 with --max; 200 a small input of --problem]
    #[arg(long, short = 'n', value_parser = case_count)]
    cases: Option<u64>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    jobs: Jobs,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    judging: Judging,
}

pub fn run(args: Args) -> Result<Outcome> {
    args.jobs.start()?;
    let (seed, mut folder) = (args.seed.or_fresh(), SampleFolder::beside(&args.file));
    let mut report = match args.problem.as_deref().map(problems::find).transpose()? {
        Some(problem) => {
            // Cases saved for one problem must not be put to an attempt at another.
            folder.0.push(problem.short_name());
            examine(&args, &problem, &folder, seed)?
        }
        None => stress(&args, &judging::builder()?, &folder, seed)?,
    };
    report.save(&folder);
    if args.json {
        print_json(&report.json(seed))?;
    } else {
        print(&report, seed);
    }
    for warning in &report.warnings {
        remark!("{} {warning}", console::style("warning:").for_stderr().yellow().bold());
    }
    Ok(if report.failure.is_none() { Outcome::Passed } else { Outcome::Failed })
}

fn stress(args: &Args, builder: &Builder, folder: &SampleFolder, seed: u64) -> Result<Report> {
    let spec = args.input.as_deref().map(Spec::parse).transpose()?;
    let build = |path: &Option<PathBuf>| path.as_deref().map(|path| builder.file(path)).transpose();
    let ((solution, brute), (generator, (validator, judge))) = rayon::join(
        || rayon::join(|| builder.file(&args.file), || build(&args.brute)),
        || {
            let judge = || args.judging.judge(builder, folder);
            rayon::join(|| build(&args.generator), || rayon::join(|| build(&args.validator), judge))
        },
    );
    let (solution, brute, validator, judge) = (solution?, brute?, validator?, judge?);
    let inputs = match (generator?, spec) {
        (Some(program), spec) => Inputs::Generated(Generator { program, arguments: vec![], spec }),
        (None, Some(spec)) if args.max => Inputs::Largest(spec),
        (None, Some(spec)) => Inputs::Random(spec),
        (None, None) => unreachable!("clap requires --input or --gen without --problem"),
    };
    if brute.is_none() && !judge.has_arbiter() {
        ensure!(!args.judging.compares(), "to compare outputs, add --brute");
        remark!("no --brute: answers are not checked, only crashes and limits");
    }
    let (brute, validator) = (brute.as_ref(), validator.as_ref());
    let stress = Stress { solution: &solution, brute, validator, judge: &judge };
    let cases = args.cases.unwrap_or(if args.max { LARGEST_CASES } else { USUAL_CASES });
    let bar = progress_bar(cases).with_message(format!("seed {seed}"));
    let report = stress.saved(folder)?.then(|| stress.run(&inputs, seed, cases, &bar));
    report.map_err(|error| anyhow::anyhow!("{error:#}\nagain: {}", replay(seed)))
}

fn examine(args: &Args, problem: &Problem, folder: &SampleFolder, seed: u64) -> Result<Report> {
    remark!("{}, {}", problem.manifest.title, problem.manifest.link);
    let (builder, limits) = (judging::builder()?, args.judging.limits(problem.limits()));
    let (attempt, exam) =
        rayon::join(|| builder.file(&args.file), || Exam::prepare(problem, limits, &builder));
    let (attempt, exam, settings) = (attempt?, exam?, Settings { seed, cases: args.cases });
    let bar = progress_bar(exam.steps(&settings)).with_message(format!("seed {seed}"));
    exam.saved(&attempt, folder)?.then(|| Ok(exam.run(&attempt, &settings, &bar)?.0))
}

fn print(report: &Report, seed: u64) {
    let Some(failure) = &report.failure else {
        let cases = counted(report.cases, "case");
        outln!("{} on {cases}, seed {seed}", Verdict::Accepted.styled());
        if let Some(usage) = report.heaviest {
            remark!("slowest {} ms, largest {}", usage.time.as_millis(), usage.memory);
        }
        return;
    };
    out!("{failure}");
    if let Some(path) = &failure.file {
        out!("saved to {}; ", path.display());
    }
    outln!("again: {}", replay(seed));
}

/// The command that was typed, with its seed.
fn replay(seed: u64) -> String {
    let typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words: Vec<String> = ["grundy".into()].into_iter().chain(typed).collect();
    if !words.iter().any(|word| word == "--seed" || word.starts_with("--seed=")) {
        let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
        words.splice(end..end, ["--seed".into(), seed.to_string()]);
    }
    shlex::try_join(words.iter().map(String::as_str)).expect("an argument holds no NUL")
}

fn case_count(typed: &str) -> Result<u64> {
    let count = number::whole::<u32>(typed)?;
    ensure!(count > 0, "at least one case must run");
    Ok(count.into())
}
