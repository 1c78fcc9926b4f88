//! The rows that time one `judge submit`.

use super::{MemoryTarget, Race, Row, Target};
use crate::measure::{Entrant, Plan, Round, Runs};
use crate::peers::{self, Task};
use crate::site::Site;
use crate::workload::{COUNT, LAST_NUMBER, NIM, NIM_CPP, Problem, Program};
use crate::{Result, floor};

const RUNS: Runs = Runs::Short(21);
const FEWER_RUNS: Runs = Runs::Short(11);
/// The tests' names and results are kept, so memory is not quite the same.
const FLAT_MEMORY: MemoryTarget = MemoryTarget::TimesFloor(1.25);

/// A wrong `nim`, and the smallest input that shows it.
pub struct Mistake {
    source: &'static str,
    input: &'static str,
}

pub const WRONG_ON_SMALL: Mistake = Mistake {
    source: include_str!("../../../problems/nim/pitfalls/forgets_last_pile.rs"),
    input: "1\n1\n1\n",
};
/// The search passes the whole small range before it finds this one, and then has to shrink it.
pub const WRONG_ON_LARGE: Mistake = Mistake {
    source: include_str!("../../../problems/nim/pitfalls/keeps_32_bits.rs"),
    input: "1\n1\n4294967296\n",
};

fn task(problem: Problem, program: Program) -> Task {
    Task { problem, program, jobs: 1, is_edited: false, is_right: true }
}

fn judge(site: &Site, task: Task) -> Entrant<'_> {
    let Task { problem, program, jobs, .. } = task;
    let line = format!("./{} {} -j {jobs}", problem.name, program.file);
    Box::new(move |round| {
        if task.is_edited {
            site.edit(program.file, program.source)?;
        }
        let (sample, report) =
            site.submit(&line, if task.is_right { "AC" } else { "WA" }, round)?;
        match report["tests"].as_array().map_or(0, Vec::len) {
            ran if ran == problem.tests => Ok(sample),
            ran => Err(format!("`submit {line}` ran {ran} tests").into()),
        }
    })
}

/// Compiles for the floor and for the judge, so that no compiler is seen in the memory.
fn compile_ahead(site: &Site, task: Task) -> Result<()> {
    site.write(task.program.file, task.program.source)?;
    floor::compile(site, task.program)?;
    judge(site, task)(Round::Timed).map(drop)
}

fn race<'a>(site: &'a Site, task: Task, floor: Entrant<'a>, target: Target) -> Race<'a> {
    let peers = peers::entrants(site, task);
    Race { judge: judge(site, task), floor, peers, runs: RUNS, target }
}

pub fn tiny_tests(site: &Site, plan: Plan, jobs: usize) -> Result<Row> {
    let task = Task { jobs, ..task(Problem::tiny(site, "problem", 200)?, NIM) };
    compile_ahead(site, task)?;
    let floor = |_| Ok(floor::spawn_loop(site, task.problem, jobs)?.into());
    race(site, task, Box::new(floor), Target::ratio(1.2)).run(plan)
}

pub fn edit_rust(site: &Site, plan: Plan) -> Result<Row> {
    edit(site, NIM, Target::ratio(1.15))?.run(plan)
}

pub fn edit_cpp(site: &Site, plan: Plan) -> Result<Row> {
    // In use, the first C++ verdict starts this in the background.
    site.judge("doctor --precompile cpp", Round::Timed)?.exits(0)?;
    Race { runs: FEWER_RUNS, ..edit(site, NIM_CPP, Target::ratio(0.35))? }.run(plan)
}

fn edit(site: &Site, program: Program, target: Target) -> Result<Race<'_>> {
    let task = Task { is_edited: true, ..task(Problem::tiny(site, "problem", 20)?, program) };
    let floor = move |_| {
        site.edit(program.file, program.source)?;
        Ok((floor::compile(site, program)? + floor::spawn_loop(site, task.problem, 1)?).into())
    };
    Ok(race(site, task, Box::new(floor), target))
}

pub fn long_output(site: &Site, plan: Plan, is_right: bool) -> Result<Row> {
    let problem = Problem::long_answer(site, LAST_NUMBER + u64::from(!is_right))?;
    let task = Task { is_right, ..task(problem, COUNT) };
    compile_ahead(site, task)?;
    let floor = |_| Ok(floor::run_then_cmp(site, problem, is_right)?.into());
    let target = Target::ratio(1.2).and(MemoryTarget::UnderMib(20));
    race(site, task, Box::new(floor), target).run(plan)
}

pub fn counterexample(site: &Site, plan: Plan, mistake: Mistake) -> Result<Row> {
    search(site, mistake).run(plan)
}

/// The first search of a problem also makes the games to try.
pub fn first_counterexample(site: &Site, plan: Plan) -> Result<Row> {
    let mut race = search(site, WRONG_ON_LARGE);
    let judge = Box::new(move |round| {
        site.clear("cache")?;
        site.submit("nim nim.rs --no-counterexample", "WA", Round::Timed)?;
        (race.judge)(round)
    });
    site.edit("nim.rs", WRONG_ON_LARGE.source)?;
    Race { judge, runs: FEWER_RUNS, ..race }.run(plan)
}

fn search(site: &Site, mistake: Mistake) -> Race<'_> {
    let submit = |line: &'static str, expected: Option<&'static str>| -> Entrant {
        Box::new(move |round| {
            site.edit("nim.rs", mistake.source)?;
            let (sample, report) = site.submit(line, "WA", round)?;
            match report["counterexample"]["input"].as_str() {
                found if found == expected => Ok(sample),
                found => Err(format!("the counterexample is {found:?}, not {expected:?}").into()),
            }
        })
    };
    let judge = submit("nim nim.rs", Some(mistake.input));
    let floor = submit("nim nim.rs --no-counterexample", None);
    Race { judge, floor, peers: [None, None], runs: RUNS, target: Target::ratio(1.5) }
}

pub fn first(site: &Site, plan: Plan) -> Result<Row> {
    site.write(NIM.file, NIM.source)?;
    let judge = Box::new(|round| {
        site.clear("cache")?;
        site.clear("state")?;
        Ok(site.submit("nim nim.rs", "AC", round)?.0)
    });
    let floor = Box::new(|_| Ok(floor::compile(site, NIM)?.into()));
    Race { judge, floor, peers: [None, None], runs: RUNS, target: Target::ratio(1.3) }.run(plan)
}

pub fn many_tests(site: &Site, plan: Plan) -> Result<Row> {
    let few = task(Problem::tiny(site, "few", 200)?, NIM);
    let many = task(Problem::tiny(site, "many", 2000)?, NIM);
    compile_ahead(site, few)?;
    let (judge, floor) = (judge(site, many), judge(site, few));
    let target = Target::ratio(10.5).and(FLAT_MEMORY);
    Race { judge, floor, peers: [None, None], runs: FEWER_RUNS, target }.run(plan)
}
