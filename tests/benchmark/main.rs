//! Measures the judge against what the same work costs without it. See docs/performance.md.

#[path = "../cli/serve/client.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod client;
mod floor;
mod measure;
mod memory;
mod peers;
#[path = "../cli/queue/processes.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod processes;
mod report;
mod rows;
mod site;
mod workload;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;

use measure::Plan;
use site::Site;

type Result<T, E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

/// Exits with 1 if a target is missed, and with 2 if a run fails or gives a wrong verdict
#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
#[command(after_help = "Example:\n  cargo bench -- tiny edit-rust --runs 31 --no-peers")]
struct Args {
    /// The rows to measure [default: all]
    #[arg(value_parser = PossibleValuesParser::new(rows::ALL.iter().map(|row| row.0)))]
    rows: Vec<String>,
    /// Timed runs of each command [default: by row, 21 at most]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroUsize>,
    /// Leave out `oj test` and `bt run`
    #[arg(long)]
    no_peers: bool,
    /// The binary to measure
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_judge"))]
    judge: PathBuf,
    /// `cargo bench` passes it, and `cargo test --all-targets` does not.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    let args = Args::parse();
    if !args.bench {
        eprintln!("The benchmark runs under `cargo bench`.");
        return ExitCode::SUCCESS;
    }
    run(&args).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(args: &Args) -> Result<ExitCode> {
    let plan = Plan { runs: args.runs.map(usize::from), peers: !args.no_peers };
    println!("{}\n\n{}", report::machine()?, report::HEADER);
    let (site, mut status) = (Site::new(&args.judge)?, 0);
    for (name, measure) in rows::ALL {
        if !args.rows.is_empty() && !args.rows.iter().any(|chosen| chosen == name) {
            continue;
        }
        site.reset()?;
        match measure(&site, plan) {
            Ok(row) => {
                println!("{}", report::line(name, &row));
                status = status.max(u8::from(!row.is_met()));
            }
            Err(error) => {
                eprintln!("error in {name}: {error}");
                status = 2;
            }
        }
    }
    Ok(ExitCode::from(status))
}
