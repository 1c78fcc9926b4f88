//! Runs tests side by side, with the same results as running them in order.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::{Judged, Stop};
use crate::error::Result;
use crate::sandbox::{Cancel, Launcher};

struct Board {
    /// One for each test that was handed out.
    results: Vec<Option<Result<Judged>>>,
    /// The tests from this one on no longer matter.
    end: usize,
    /// For each worker, the test that it took last.
    taken: Vec<usize>,
}

/// Calls `judge` for the tests `0..count`, one thread to a launcher.
pub fn in_order(
    count: usize,
    stop: Stop,
    launchers: &mut [Launcher],
    judge: impl Fn(usize, &mut Launcher, &Cancel) -> Result<Judged> + Sync,
) -> Result<Vec<Judged>> {
    let cancels: Vec<Cancel> = launchers.iter().map(|_| Cancel::default()).collect();
    let taken = vec![0; launchers.len()];
    let board = Mutex::new(Board { results: Vec::with_capacity(count), end: count, taken });
    let work = |worker: usize, launcher: &mut Launcher| {
        while let Some(index) = take(&board, worker) {
            let result = judge(index, launcher, &cancels[worker]);
            let is_last = match &result {
                Ok(judged) => judged.failure.is_some() && stop == Stop::AtFirstFailure,
                Err(_) => true,
            };
            let mut board = lock(&board);
            board.results[index] = Some(result);
            if is_last && index < board.end {
                board.end = index + 1;
                let later = cancels.iter().zip(&board.taken).filter(|(_, taken)| **taken > index);
                later.for_each(|(cancel, _)| cancel.cancel());
            }
        }
    };
    thread::scope(|scope| {
        let mut workers = launchers.iter_mut().enumerate().take(count);
        let first = workers.next();
        for (worker, launcher) in workers {
            // If the system has no thread to spare, the other workers take these tests.
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(worker, launcher));
        }
        if let Some((worker, launcher)) = first {
            work(worker, launcher);
        }
    });
    let board = board.into_inner().unwrap_or_else(PoisonError::into_inner);
    board.results.into_iter().take(board.end).flatten().collect()
}

fn take(board: &Mutex<Board>, worker: usize) -> Option<usize> {
    let mut board = lock(board);
    let index = board.results.len();
    (index < board.end).then(|| {
        board.results.push(None);
        board.taken[worker] = index;
        index
    })
}

fn lock(board: &Mutex<Board>) -> MutexGuard<'_, Board> {
    board.lock().unwrap_or_else(PoisonError::into_inner)
}
