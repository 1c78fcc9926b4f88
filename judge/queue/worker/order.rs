//! Judges one order, as its coordinator would have.

use super::Worker;
use crate::error::{Error, Result};
use crate::files::{Legacy, text};
use crate::judging::Outcome;
use crate::parallel::lock;
use crate::queue::wire::{Order, Reply, Report};
use crate::queue::{Done, Judges, parcel};
use crate::sandbox::{MIB, shortage};
use crate::toolchain::Toolchain;

/// Of what a program printed. No page shows nearly as much.
const SENT_BYTES: usize = 64 << 10;

impl Worker {
    /// `get` reads a field of the coordinator's data, and `send` passes on an early reply.
    pub(super) fn carry_out(
        &self,
        order: &[u8],
        get: &dyn Fn(&str) -> Result<Vec<u8>>,
        send: &(dyn Fn(Reply) + Sync),
    ) -> Reply {
        let mut time_alone = Default::default();
        let mut judge = || -> Result<Option<Done>> {
            let order: Order = serde_json::from_slice(order).map_err(Error::internal)?;
            let (toolchain, mut job) = (self.toolchain_for(&order)?, order.job);
            shortage::check_stack(order.most_stack.min(job.limits.memory_mib.saturating_mul(MIB)))?;
            let mut root = String::new();
            if let Some(hash) = &order.parcel {
                let Some(copy) = parcel::fetch(hash, toolchain.cache(), get)? else {
                    return Ok(None);
                };
                root = copy.path().display().to_string();
                job.problem = job.problem.copied_to(copy);
            }
            let early = |outcome: &Outcome| send(Reply::Verdict(shortened(outcome.clone())));
            let mut done =
                Judges::Here.judge(&job, &toolchain, order.wants_verdict_early.then_some(&early));
            if let Err(error) = &mut done.judged {
                // The file to mend is the coordinator's.
                error.message.replace(&root, "");
            }
            time_alone = toolchain.sandbox().take_time_alone();
            Ok(Some(done))
        };
        let done = judge().unwrap_or_else(|error| Some(Err(error).into()));
        match done {
            _ if self.is_stopping() => Reply::Returned,
            None => Reply::LacksFiles,
            Some(Done { judged, compiler, .. }) => Reply::Judged(Box::new(Report {
                judged: judged.map(shortened),
                compiler,
                worker_id: self.me.id.clone(),
                worker_name: self.me.name.clone(),
                time_alone,
            })),
        }
    }

    fn toolchain_for(&self, order: &Order) -> Result<Toolchain> {
        let mut known = lock(&self.toolchains);
        if !known.contains_key(&order.config) {
            known.insert(order.config.clone(), self.toolchain.configured_as(&order.config)?);
        }
        let toolchain = known[&order.config].with_legacy(Legacy::of_code(&order.legacy));
        let toolchain = toolchain.counting_apart();
        Ok(if order.hides_metadata { toolchain.hiding_metadata() } else { toolchain })
    }
}

fn shortened(mut outcome: Outcome) -> Outcome {
    if let Outcome::Ran(ran) = &mut outcome {
        let lost = ran.lost().map(|result| result.name.clone());
        for result in ran.grade.results.iter_mut().filter(|it| Some(&it.name) != lost.as_ref()) {
            result.judged.output_start = Vec::new();
        }
        let own = ran.own.iter_mut().flat_map(|own| [&mut own.output, &mut own.expected]);
        own.for_each(|bytes| bytes.truncate(SENT_BYTES));
        let found = ran.search.iter_mut().flatten().flat_map(|it| &mut it.counterexample);
        let texts = found.flat_map(|it| [&mut it.input, &mut it.expected, &mut it.got]);
        texts.for_each(|it| text::shorten(it, SENT_BYTES, "…"));
    }
    outcome
}
