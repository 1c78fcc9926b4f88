//! The caps that keep a run from exhausting the machine.

use rustix::process::{Resource, getrlimit};

use super::site::Site;

#[test]
fn scratch_space_is_capped_in_total() {
    let Some(site) = Site::new() else { return };
    // In files of 8 MiB, each far below the cap of 64 MiB.
    let actions = ["fill 6", "fill 12", "fill-deleted 12", "many-files 500", "many-files 5000"];
    let verdicts = site.verdicts(&actions, "done", &["--time-limit", "20"]);
    assert_eq!(verdicts, ["AC", "OLE", "OLE", "AC", "OLE"]);
    assert_eq!(site.scratch_folders(), 0);
}

#[test]
fn threads_and_open_files_are_capped() {
    for site in Site::for_each_account() {
        let actions = ["threads 64", "threads 300", "descriptors 200", "descriptors 300"];
        assert_eq!(site.verdicts(&actions, "done", &[]), ["AC", "RE", "AC", "WA"]);
    }
}

#[test]
fn memory_is_watched_after_the_first_thread_has_exited() {
    let Some(site) = Site::new() else { return };
    site.set_tests(&["fill-memory-headless"], "done");
    let report = site.judge(&["submit", "./problem", "actions.c", "--time-limit", "60", "--json"]);
    let test = &report.json()["tests"][0];
    assert_eq!(test["verdict"], "MLE");
    // The program never ends by itself, so only the watch can have stopped it before its time.
    assert!(test["wall_ms"].as_f64().unwrap() < 60_000.0, "{test}");
}

#[test]
fn a_process_name_cannot_mislead_the_watch() {
    let Some(site) = Site::new() else { return };
    site.set_tests(&["spin ) S 0 0 0 0 0"], "done");
    let run = site.judge(&["submit", "./problem", "actions.c", "--time-limit", "0.2"]);
    run.exits(1).says("CPU time");
}

#[test]
fn waiting_for_the_processor_is_not_the_programs_time() {
    let Some(mut site) = Site::new() else { return };
    // Twelve runs share one processor. Each needs 0.25 s of it, and so waits for longer than the
    // 1.8 s of wall time that the limit allows.
    let source = "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 4) {} }";
    site.write("work.c", source);
    site.set_tests(&[""; 12], "");
    let processor = rustix::thread::sched_getcpu().to_string();
    site.wrapper = ["taskset", "-c", &processor].map(String::from).into();
    let submit = ["submit", "./problem", "work.c", "--time-limit", "0.4", "-j", "12", "--json"];
    let report = site.judge(&submit).exits(0).json();
    let walls = report["tests"].as_array().unwrap().iter().map(|test| &test["wall_ms"]);
    assert!(walls.filter_map(|wall| wall.as_f64()).any(|wall| wall > 1800.0), "{report}");
}

#[test]
fn a_small_program_passes_a_tiny_memory_limit() {
    let Some(site) = Site::new() else { return };
    site.expect("done", &["signal-self"], &["--memory-limit", "6"]);
    site.expect("refused", &["fork", "read /proc/version"], &["--memory-limit", "6"]);
}

#[test]
fn a_program_smaller_than_its_supervisor_gets_its_own_figure() {
    let Some(site) = Site::new() else { return };
    site.set_tests(&["touch-memory 0", "touch-memory 2", "touch-memory 40"], "done");
    let report = site.judge(&["submit", "./problem", "actions.c", "--json"]).exits(0).json();
    for (index, touched) in [0.0, 2.0, 40.0].into_iter().enumerate() {
        let mib = report["tests"][index]["memory_kib"].as_f64().unwrap() / 1024.0;
        assert!((touched..touched + 2.0).contains(&mib), "{report}");
    }
}

#[test]
fn a_run_can_neither_hoard_timers_nor_turn_core_dumps_on() {
    let Some(site) = Site::new() else { return };
    let mut actions = vec!["timers 5000"];
    // Where the user's own limit is 0, the judge cannot make it 1.
    actions.extend((getrlimit(Resource::Core).maximum != Some(0)).then_some("dump-core"));
    site.expect("refused", &actions, &[]);
    site.expect("done", &actions, &["--no-sandbox"]);
}
