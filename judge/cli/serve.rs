//! `judge serve`.

use std::net::{SocketAddr, TcpListener};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::{Session, Status, values};
use crate::contest::Contest;
use crate::error::{Error, Kind, Result};
use crate::message::message;
use crate::queue::Judges;
use crate::render::output;
use crate::render::site::terminal;
use crate::room::{Purpose, Room};
use crate::serve::{Options, Site, addresses};

#[derive(clap::Args)]
#[command(after_help = "
  judge serve
  judge serve --class 301 --listen 0.0.0.0:8080
  judge serve spring --listen 0.0.0.0:8080")]
pub struct Args {
    #[arg(conflicts_with = "class")]
    contest: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    class: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080", value_parser = values::address)]
    listen: SocketAddr,
    #[arg(long, value_name = "NAME")]
    host: Vec<String>,
    #[arg(short, long, value_name = "N", value_parser = values::jobs)]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    queue: super::worker::QueueFlag,
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(args: Args, session: &Session) -> Result<Status> {
    args.queue.with_judges(session, &mut |judges| serve(&args, judges, session))
}

fn serve(args: &Args, judges: &Judges, session: &Session) -> Result<Status> {
    let purpose = match (args.contest.clone(), args.class.clone()) {
        (Some(folder), _) => Purpose::Contest(Box::new(Contest::read(&folder, session.legacy())?)),
        (_, Some(folder)) if folder.join("contest.toml").exists() => {
            return Err(Error::usage(message!(serve_class_is_contest, folder)));
        }
        // It would become a folder, with the password in its name.
        (_, Some(folder)) if folder.starts_with("redis://") => {
            return Err(Error::usage(message!(queue_address_misplaced)));
        }
        (_, Some(folder)) => Purpose::Class(folder),
        _ => Purpose::Alone,
    };
    let is_local = args.listen.ip().is_loopback() && args.host.is_empty();
    let is_shared = !is_local || !matches!(purpose, Purpose::Alone);
    let toolchain = if is_shared {
        session.toolchain(args.no_sandbox)?
    } else {
        session.learners_toolchain(args.no_sandbox)?
    };
    let toolchain = match &purpose {
        Purpose::Contest(contest) => toolchain.with_legacy(contest.legacy),
        _ => toolchain,
    };
    let cannot_listen = |cause: std::io::Error| {
        Error::new(
            Kind::Io,
            message!(serve_cannot_listen, address = args.listen.to_string(), cause),
        )
    };
    let listener = TcpListener::bind(args.listen).map_err(cannot_listen)?;
    let (lang, listening) = (session.lang, listener.local_addr().map_err(cannot_listen)?);
    let report = Box::new(move |warning| output::warn(lang, &warning));
    let room = Room::open(purpose, is_shared, judges, &toolchain.with_jobs(args.jobs), report)?;
    if !room.is_alone() {
        super::accounts::write_slips(
            &room.folder,
            room.contest(),
            &room.accounts.now().all,
            session,
        )?;
    }
    let mut urls = addresses::urls(listening);
    let hosts = Vec::from_iter(args.host.iter().map(|name| name.to_lowercase()));
    let address = hosts.first().unwrap_or(&urls[0]).clone();
    let options = Options {
        hosts,
        port: listening.port(),
        address,
        asked_lang: session.asked,
        lang: session.reading,
    };
    let site = Site::new(room.clone(), options)?;
    for url in urls.iter_mut().filter(|_| room.is_alone()) {
        *url += &format!("?token={}", site.token);
    }
    session.answer(
        || serde_json::json!({ "url": urls[0], "urls": urls }),
        || terminal::serving(lang, &room, &urls, is_local, addresses::is_wsl()),
    )?;
    site.serve(listener).map(|()| Status::Fine)
}
