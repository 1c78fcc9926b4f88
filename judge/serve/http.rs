//! Connections and bodies. One thread waits for all of them, and routes run on others.

use std::convert::Infallible;
use std::future::poll_fn;
use std::net::IpAddr;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use http_body_util::{BodyExt, Either, Full};
use hyper::body::{Bytes, Frame, Incoming};
use hyper::header::HeaderValue;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use jiff::Timestamp;
use tokio::sync::mpsc;
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::Site;
use super::request::{Field, MOST_FIELDS, Request, fields};
use super::response::{Body, Response, Stream};
use crate::error::{Error, Result};
use crate::message::message;
use crate::room::limits::{self, Slot, Slots};
use crate::room::{Allowed, Reason};

const MOST_CONNECTIONS: u64 = 16_384;
/// Judging must never lack a file because of connections.
const SPARE_FILES: u64 = 512;
const ROUTE_THREADS: usize = 128;
const REQUESTS_OF_AN_ACCOUNT: usize = 16;
const HEAD_BYTES: usize = 32 << 10;
const BODY_BYTES: usize = 1 << 20;
const STRANGERS_BODY_BYTES: usize = 4 << 10;
/// So much of a refused body is read and dropped, since a client that is still sending hears nothing.
const DRAINED_BYTES: usize = 64 << 20;
/// For a head, for a body, for a reader, and for the next request.
const PATIENCE: Duration = Duration::from_secs(30);
const HEARTBEAT: Duration = Duration::from_secs(20);
/// How soon a cancellation is noticed.
const GLANCE: Duration = Duration::from_millis(500);

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const USUAL_HEADERS: [(&str, &str); 7] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
    // Tells nginx to pass a stream on at once.
    ("x-accel-buffering", "no"),
];

type Sent = hyper::Response<Either<Full<Bytes>, Pieces>>;

/// A body that counts as one of its account's requests until the last of it is written.
struct Counted {
    bytes: Bytes,
    _slot: Option<Slot>,
}

impl AsRef<[u8]> for Counted {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

struct Pieces(mpsc::Receiver<Bytes>);

impl hyper::body::Body for Pieces {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.0.poll_recv(context).map(|piece| piece.map(|bytes| Ok(Frame::data(bytes))))
    }
}

pub fn serve(site: Arc<Site>, listener: std::net::TcpListener) -> Result<()> {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder
        .enable_all()
        .max_blocking_threads(ROUTE_THREADS)
        .build()
        .map_err(Error::internal)?;
    let ended = runtime.block_on(accept(site, listener));
    runtime.shutdown_background();
    ended
}

/// Raises the limit on open files as far as it is of use.
fn room_for_connections() -> usize {
    let files = crate::sandbox::shortage::allow_open_files(MOST_CONNECTIONS + SPARE_FILES);
    files.saturating_sub(SPARE_FILES).max(files / 2) as usize
}

async fn accept(site: Arc<Site>, listener: std::net::TcpListener) -> Result<()> {
    let (most, connections) = (room_for_connections(), Slots::default());
    // A room connects all at once, and the usual backlog is 128.
    let _ = rustix::net::listen(&listener, 4096);
    listener.set_nonblocking(true).map_err(Error::internal)?;
    let listener = tokio::net::TcpListener::from_std(listener).map_err(Error::internal)?;
    loop {
        site.room.toolchain.cancel().check()?;
        let (socket, from) = match timeout(GLANCE, listener.accept()).await {
            Ok(Ok((socket, from))) => (socket, from.ip()),
            Ok(Err(_)) => {
                sleep(GLANCE / 10).await;
                continue;
            }
            Err(_) => continue,
        };
        // One machine cannot take them all, though a whole room may share an address.
        let slots = (connections.take("", most), connections.take(&from.to_string(), most * 3 / 4));
        let (Ok(any), Ok(own)) = slots else { continue };
        let (site, _) = (site.clone(), socket.set_nodelay(true));
        // Ends a connection that has stopped reading.
        #[cfg(target_os = "linux")]
        let _ = rustix::net::sockopt::set_tcp_user_timeout(&socket, PATIENCE.as_millis() as u32);
        tokio::spawn(async move {
            let service =
                hyper::service::service_fn(move |request| answer(site.clone(), request, from));
            let mut builder = http1::Builder::new();
            builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(HEAD_BYTES);
            let _ = builder.serve_connection(TokioIo::new(socket), service).await;
            drop((any, own));
        });
    }
}

async fn answer(
    site: Arc<Site>,
    request: hyper::Request<Incoming>,
    from: IpAddr,
) -> Result<Sent, JoinError> {
    let (head, body) = request.into_parts();
    let mut request = Request::new(head, from);
    request.lang = site.language_of(&request);
    let admitted = site.admit(&request).and_then(|visitor| {
        let slot = visitor
            .as_ref()
            .map(|it| site.requests.take(&it.account.login, REQUESTS_OF_AN_ACCOUNT));
        Ok((slot.transpose()?, visitor))
    });
    let most = if matches!(admitted, Ok((_, Some(_)))) { BODY_BYTES } else { STRANGERS_BODY_BYTES };
    let late = |_| Err(Reason::Invalid.saying(message!(serve_body_unreadable)));
    let received = timeout(PATIENCE, receive(&mut request, body, most)).await.unwrap_or_else(late);
    let respond = move || match (admitted, received) {
        (Err(refusal), _) => (site.refuse(&request, None, refusal), None),
        (Ok((slot, Some(visitor))), Err(refusal)) => {
            (site.refuse(&request, Some(&visitor), refusal), slot)
        }
        // A stranger is told to log in, whatever it has sent.
        (Ok((slot, visitor)), _) => (site.respond(&request, visitor.as_ref()), slot),
    };
    let (response, slot) = spawn_blocking(respond).await?;
    Ok(sent(response, slot))
}

async fn receive(request: &mut Request, mut body: Incoming, most: usize) -> Allowed<()> {
    let unreadable = || Reason::Invalid.saying(message!(serve_body_unreadable));
    let (mut bytes, mut length) = (Vec::new(), 0);
    while let Some(frame) = body.frame().await {
        let data = frame.map_err(|_| unreadable())?.into_data().unwrap_or_default();
        length += data.len();
        match length {
            _ if length <= most => bytes.extend_from_slice(&data),
            ..=DRAINED_BYTES => {}
            _ => break,
        }
    }
    if length > most {
        let kib = limits::SOURCE_BYTES >> 10;
        return Err(Reason::TooLarge.saying(message!(serve_source_too_large, kib)));
    }
    request.time = Timestamp::now();
    let kind = request.header("content-type").unwrap_or_default();
    let mut form = match multer::parse_boundary(kind) {
        Ok(boundary) => multipart(bytes, boundary).await.map_err(|_| unreadable())?,
        Err(_) if kind.starts_with("application/x-www-form-urlencoded") => fields(&bytes),
        Err(_) => {
            request.body = bytes.into();
            Vec::new()
        }
    };
    form.append(&mut request.fields);
    request.fields = form;
    Ok(())
}

async fn multipart(bytes: Vec<u8>, boundary: String) -> multer::Result<Vec<Field>> {
    let whole = Full::new(Bytes::from(bytes)).into_data_stream();
    let (mut parts, mut form) = (multer::Multipart::new(whole, boundary), Vec::new());
    while let Some(part) = parts.next_field().await?.filter(|_| form.len() < MOST_FIELDS) {
        let (name, file) =
            (part.name().unwrap_or_default().to_owned(), part.file_name().map(str::to_owned));
        form.push(Field { name, file, bytes: part.bytes().await? });
    }
    Ok(form)
}

fn sent(Response { status, headers, body }: Response, _slot: Option<Slot>) -> Sent {
    let whole = |bytes| Either::Left(Full::new(Bytes::from_owner(Counted { bytes, _slot })));
    let mut sent = hyper::Response::new(match body {
        Body::Page(page) => whole(page.body.into()),
        Body::Bytes(bytes) => whole(bytes.into()),
        Body::Stream(stream) => {
            let (sender, receiver) = mpsc::channel(1);
            tokio::spawn(pour(stream, sender));
            Either::Right(Pieces(receiver))
        }
    });
    *sent.status_mut() = status;
    for (name, value) in
        headers.iter().filter_map(|it| Some((it.0, HeaderValue::from_str(&it.1).ok()?)))
    {
        sent.headers_mut().append(name, value);
    }
    for (name, value) in USUAL_HEADERS {
        sent.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    sent
}

async fn pour(mut stream: Stream, to: mpsc::Sender<Bytes>) -> Option<()> {
    let mut last = Instant::now();
    while !to.is_closed() {
        let news;
        (news, stream) = match stream.is_slow {
            true => spawn_blocking(move || ((stream.news)(), stream)).await.ok()?,
            false => ((stream.news)(), stream),
        };
        let news = news?;
        if !news.is_empty() || last.elapsed() >= HEARTBEAT {
            let piece = if news.is_empty() { stream.heartbeat.into() } else { news.into() };
            timeout(PATIENCE, to.send(piece)).await.ok()?.ok()?;
            last = Instant::now();
        }
        let _ = timeout(stream.pause, to.closed()).await;
        let mut closed = pin!(to.closed());
        let mut rings =
            Vec::from_iter(stream.bells.iter_mut().map(|bell| Box::pin(bell.changed())));
        let either = poll_fn(|context| {
            let has_rung = rings.iter_mut().any(|ring| ring.as_mut().poll(context).is_ready());
            if has_rung { Poll::Ready(()) } else { closed.as_mut().poll(context) }
        });
        let _ = timeout_at(last + HEARTBEAT, either).await;
    }
    None
}
