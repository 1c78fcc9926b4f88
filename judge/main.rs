//! A local judge for contest problems on combinatorial games.

mod advice;
mod article;
mod authoring;
mod cache;
mod cancel;
mod cli;
mod contest;
mod diagnosis;
mod error;
mod exchange;
mod files;
mod grading;
mod judging;
mod lang;
mod markup;
mod message;
mod order;
mod parallel;
mod problem;
mod queue;
mod render;
mod room;
mod rules;
#[allow(unsafe_code)]
mod sandbox;
mod serve;
mod toolchain;
mod tutor;

fn main() -> std::process::ExitCode {
    sandbox::enter();
    cli::run()
}
