//! Plays the browser extension's part against `grundy new round --listen`, on a free loopback port.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, ChildStderr, Stdio};
use std::time::Duration;

use serde_json::Value;

use super::{BINARY, Folder};

/// What the extension sends in Chrome.
pub const HEADERS: &str =
    "Host: localhost:1\r\nOrigin: chrome-extension://abc\r\nContent-Type: application/json";

pub struct Listening {
    child: Child,
    remarks: BufReader<ChildStderr>,
    port: u16,
}

impl Listening {
    pub fn start(folder: &Folder) -> Self {
        Self::with(folder, &[])
    }

    pub fn with(folder: &Folder, options: &[&str]) -> Self {
        let mut command = folder.command(BINARY);
        command.args(["new", "round", "--listen", "--port", "0"]).args(options);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let remarks = BufReader::new(child.stderr.take().unwrap());
        let mut listening = Self { child, remarks, port: 0 };
        let remark = listening.remark();
        let address = remark.strip_prefix("listening on 127.0.0.1:").expect(&remark);
        listening.port = address.split(';').next().unwrap().parse().unwrap();
        listening
    }

    pub fn remark(&mut self) -> String {
        let mut line = String::new();
        self.remarks.read_line(&mut line).unwrap();
        line
    }

    pub fn open(&self, method: &str, headers: &str, length: u64, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let head = format!("{method} / HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n");
        stream.write_all((head + body).as_bytes()).unwrap();
        stream
    }

    pub fn send(&self, problem: &Value) {
        let body = problem.to_string();
        assert_eq!(status(self.open("POST", HEADERS, body.len() as u64, &body)), "200");
    }

    /// Waits for it to end by itself, and gives what it printed.
    pub fn finish(mut self) -> String {
        let mut printed = String::new();
        self.child.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
        assert!(self.child.wait().unwrap().success(), "{}", self.remark());
        printed
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn status(mut stream: TcpStream) -> String {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}
