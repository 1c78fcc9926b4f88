//! `judge worker`, and the `--queue` of the commands that it judges for.

use std::num::NonZeroUsize;

use super::{Session, Status, values};
use crate::contest::grade::require_every_protection;
use crate::error::{Error, Result};
use crate::message::message;
use crate::queue::{Address, Coordinator, Judges, News, Teller, Worker};
use crate::render::{output, workers};
use crate::sandbox;

#[derive(clap::Args)]
#[command(after_help = "
  judge worker redis://:PASSWORD@192.168.1.10:6379
  judge worker redis://192.168.1.10 --name lab-07 -j 3")]
pub struct Args {
    #[arg(value_name = "URL")]
    url: String,
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    #[arg(short, long, value_name = "N", value_parser = values::jobs)]
    jobs: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
pub struct QueueFlag {
    #[arg(long, value_name = "URL", conflicts_with = "no_sandbox")]
    queue: Option<String>,
}

impl QueueFlag {
    /// Does `work` with the judges that the flag names.
    pub fn with_judges(
        &self,
        session: &Session,
        work: &mut dyn FnMut(&Judges) -> Result<Status>,
    ) -> Result<Status> {
        let Some(url) = &self.queue else { return work(&Judges::Here) };
        let judges = Judges::Workers(Coordinator::connect(&Address::parse(url)?, teller(session))?);
        let status = work(&judges);
        judges.close();
        status
    }
}

fn teller(session: &Session) -> Teller {
    let (lang, progress) = (session.lang, session.progress.clone());
    Box::new(move |news| {
        progress.note(&match news {
            News::Trouble(trouble) => output::warning_text(lang, &trouble),
            News::Relief(relief) => output::note_text(lang, &relief),
        })
    })
}

pub fn run(args: Args, session: &Session) -> Result<Status> {
    let address = Address::parse(&args.url)?;
    require_every_protection(|missing| message!(worker_cannot_confine, missing))?;
    if !sandbox::can_hide_metadata() {
        session.warn(message!(serve_sizes_visible));
    }
    for flag in sandbox::shortage::limits_to_blame() {
        session.warn(message!(serve_shell_limit, flag));
    }
    let toolchain = session.toolchain(false)?.with_jobs(args.jobs);
    let name = args.name.unwrap_or_else(|| {
        let machine = rustix::system::uname();
        format!("{}-{}", machine.nodename().to_string_lossy(), std::process::id())
    });
    let worker = Worker::join(&address, name, &toolchain, teller(session))?;
    session.answer(
        || workers::json(&worker.me, &address),
        || workers::ready(session.lang, &worker.me, &address),
    )?;
    worker.work();
    Err(Error::interrupted())
}
