//! Takes problems from the browser extension, and from no web page.

use std::io::Read;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result, anyhow};
use bytesize::ByteSize;
use tiny_http::{Method, Request, Response, Server};

use super::companion::Message;
use crate::text::{MEBIBYTE, excerpt};

const MAX_BODY: u64 = 32 * MEBIBYTE;

/// An HTTP status, and the reason for it.
type Refusal = (u16, String);

/// Yields each problem, or why a request was refused, in the order in which they came.
pub struct Listener {
    pub port: u16,
    arrivals: Receiver<Result<(Message, Request), String>>,
}

impl Listener {
    /// On the loopback address only. Port 0 means any free one.
    pub fn bind(port: u16) -> Result<Self> {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
        let port = socket.local_addr()?.port();
        let server = Server::from_listener(socket, None).map_err(|error| anyhow!(error))?;
        let (sender, arrivals) = mpsc::channel();
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let sender = sender.clone();
                // A client that stalls must not hold up the next.
                thread::spawn(move || _ = sender.send(take(request)));
            }
        });
        Ok(Self { port, arrivals })
    }
}

impl Iterator for Listener {
    type Item = Result<Message, String>;

    fn next(&mut self) -> Option<Self::Item> {
        // The extension sends the next problem once this one is answered, so answering here keeps
        // their order. It hangs up after a moment, and its problem is still good.
        Some(self.arrivals.recv().ok()?.map(|(message, request)| {
            let _ = request.respond(Response::empty(200));
            message
        }))
    }
}

/// Answers only a request that it refuses.
fn take(mut request: Request) -> Result<(Message, Request), String> {
    if request.body_length().is_some_and(|length| length as u64 > MAX_BODY) {
        let (status, reason) = too_large();
        // Dropping a request allocates all of its stated length, so this one is leaked instead.
        std::mem::forget(request.upgrade("", Response::empty(status)));
        return Err(reason);
    }
    match check_sender(&request).and_then(|()| read(&mut request)) {
        Ok(message) => Ok((message, request)),
        Err((status, reason)) => {
            let _ = request.respond(Response::from_string(&reason).with_status_code(status));
            Err(reason)
        }
    }
}

/// The extension posts JSON to `localhost` from its background script.
///
/// A page cannot post JSON to another site without a preflight, which fails here; cannot hide its
/// `Origin`; and shows its own name as `Host` if it has pointed that name at this computer.
fn check_sender(request: &Request) -> Result<(), Refusal> {
    let header = |name| {
        let found = request.headers().iter().find(|header| header.field.equiv(name));
        found.map(|header| header.value.as_str().to_ascii_lowercase())
    };
    let start = |value: &str, end: char| value.split(end).next().unwrap_or("").trim().to_owned();
    let shown = |value: &str| excerpt(value).escape_debug().to_string();
    if let Some(origin) = header("Origin").filter(|o| !start(o, ':').ends_with("-extension")) {
        return Err((403, format!("it comes from the web page {}", shown(&origin))));
    }
    let is_local = |host: &str| ["localhost", "127.0.0.1"].contains(&&*start(host, ':'));
    if let Some(host) = header("Host").filter(|host| !is_local(host)) {
        return Err((403, format!("it is addressed to {}, not to localhost", shown(&host))));
    }
    if *request.method() != Method::Post {
        return Err((405, "it is not a POST".to_owned()));
    }
    if header("Content-Type").is_none_or(|kind| start(&kind, ';') != "application/json") {
        return Err((415, "its Content-Type is not application/json".to_owned()));
    }
    Ok(())
}

fn read(request: &mut Request) -> Result<Message, Refusal> {
    let mut body = Vec::new();
    let read = request.as_reader().take(MAX_BODY + 1).read_to_end(&mut body);
    if read.map_err(|error| (400, format!("it broke off: {error}")))? as u64 > MAX_BODY {
        return Err(too_large());
    }
    Message::parse(&body).map_err(|error| (400, format!("{error:#}").chars().take(200).collect()))
}

fn too_large() -> Refusal {
    (413, format!("it is larger than the limit of {}", ByteSize(MAX_BODY)))
}
