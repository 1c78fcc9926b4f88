//! Independent jobs, spread over a few workers. A leaf that all may use.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// `work` on each item, with one thread to a worker; the results are in the items' order.
/// After an error no further item is started, and the earliest item's error is returned.
pub fn try_map<Item: Sync, Worker: Send, Done: Send, Fault: Send>(
    items: &[Item],
    workers: &mut [Worker],
    work: impl Fn(&Item, &mut Worker) -> Result<Done, Fault> + Sync,
) -> Result<Vec<Done>, Fault> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::with_capacity(items.len())));
    let run = |worker: &mut Worker| {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { break };
            let result = work(item, worker);
            if result.is_err() {
                next.store(items.len(), Ordering::Relaxed);
            }
            results.lock().unwrap_or_else(PoisonError::into_inner).push((index, result));
        }
    };
    thread::scope(|scope| {
        let mut workers = workers.iter_mut().take(items.len());
        let first = workers.next();
        for worker in workers {
            // If the system has no thread to spare, the other workers take these items.
            let _ = thread::Builder::new().spawn_scoped(scope, || run(worker));
        }
        first.into_iter().for_each(run);
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_the_earliest_error_wins() {
        let items: Vec<u32> = (0..500).collect();
        assert_eq!(try_map(&items, &mut [(); 4], |&item, _| Ok::<_, ()>(item)), Ok(items.clone()));
        let failing = |&item: &u32, _: &mut ()| if item >= 70 { Err(item) } else { Ok(()) };
        assert_eq!(try_map(&items, &mut [(); 4], failing), Err(70));
    }
}
