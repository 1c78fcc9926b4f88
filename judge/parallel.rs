//! Work on several threads, and what becomes of a panic. A leaf that all may use.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::error::{Error, Kind, Result};
use crate::message::message;

/// No lock here guards a value that a panic could leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A fault in the judge ends as any other error does, after folders and processes are cleaned up.
pub fn without_panics<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let fault = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        Err(Error::new(Kind::Internal, message!(judge_has_bug, fault)))
    })
}

/// Calls `work` with each of `0..threads`, the first on this thread. If the system has no thread
/// to spare, that call is left out, so the calls must take their work from a common list.
pub fn on_threads(threads: usize, work: &(dyn Fn(usize) + Sync)) {
    thread::scope(|scope| {
        for index in 1..threads {
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(index));
        }
        work(0);
    });
}

/// Does both at once, or in turn if the system has no thread to spare.
pub fn join<A: Send, B>(
    first: impl Fn() -> Result<A> + Sync,
    second: impl FnOnce() -> Result<B>,
) -> (Result<A>, Result<B>) {
    thread::scope(|scope| {
        let beside = thread::Builder::new().spawn_scoped(scope, || without_panics(&first));
        let second = second();
        (beside.ok().and_then(|beside| beside.join().ok()).unwrap_or_else(&first), second)
    })
}

/// `work` on each item; the results are in the items' order.
/// After an error no further item is started, and the earliest item's error is returned.
pub fn try_map<Item: Sync, Done: Send>(
    items: &[Item],
    threads: usize,
    work: impl Fn(&Item) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    map_by(items, &work, &|drain, _| on_threads(threads.min(items.len()), &|_| drain()))
}

/// The same, with a thread more whenever `threads` says so.
pub fn try_map_widening<Item: Sync, Done: Send>(
    items: &[Item],
    threads: &dyn Fn() -> usize,
    work: impl Fn(&Item) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    map_by(items, &work, &|drain, has_more| {
        thread::scope(|scope| {
            let mut started = 0;
            while has_more() {
                if started < threads() && thread::Builder::new().spawn_scoped(scope, drain).is_ok()
                {
                    started += 1;
                } else if started == 0 {
                    drain();
                } else {
                    thread::sleep(Duration::from_millis(20));
                }
            }
        })
    })
}

/// Is given what works through the items, for any number of threads, and what tells if some are left.
type Spread<'a> = &'a dyn Fn(&(dyn Fn() + Sync), &dyn Fn() -> bool);

fn map_by<Item: Sync, Done: Send>(
    items: &[Item],
    work: &(dyn Fn(&Item) -> Result<Done> + Sync),
    spread: Spread,
) -> Result<Vec<Done>> {
    let next = AtomicUsize::new(0);
    let results: Vec<Mutex<Option<Result<Done>>>> =
        items.iter().map(|_| Mutex::new(None)).collect();
    let drain = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { break };
            let result = without_panics(|| work(item));
            if result.is_err() {
                next.store(items.len(), Ordering::Relaxed);
            }
            *lock(&results[index]) = Some(result);
        }
    };
    spread(&drain, &|| next.load(Ordering::Relaxed) < items.len());
    results.iter().filter_map(|result| lock(result).take()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_the_earliest_error_wins_even_if_it_is_a_panic() {
        let items: Vec<u32> = (0..500).collect();
        assert_eq!(try_map(&items, 4, |&item| Ok(item)).unwrap(), items);
        let failing = |&item: &u32| match item {
            ..70 => Ok(()),
            70 => panic!("item {item}"),
            _ => Err(Error::interrupted()),
        };
        let error = try_map(&items, 4, failing).unwrap_err();
        assert_eq!(error.message, message!(judge_has_bug, fault = "item 70"));
    }
}
