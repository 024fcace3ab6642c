//! A small HTTP server for one client: a browser extension on this machine.
//!
//! It owns its sockets, so that it can bound how much it reads and how long it waits.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Mutex;
use std::time::Duration;

use crate::judge::visible;
use crate::workspace::Kit;
use anyhow::{Context, Result};
use http::StatusCode;

use super::new;
use crate::{companion, report};

/// The extension sends each problem to both, so only the first free one is taken.
const PORTS: [u16; 2] = [27121, 10043];
const MAX_HEAD_BYTES: u64 = 16 << 10;
const MAX_BODY_BYTES: u64 = 16 << 20;
const PATIENCE: Duration = Duration::from_secs(5);
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The port on 127.0.0.1; 0 takes any free one [default: 27121, or else 10043]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

/// An HTTP status, and the reason for it.
type Refusal = (StatusCode, String);

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<()> {
    let ports = arguments.port.map_or(PORTS.to_vec(), |port| vec![port]);
    let addresses: Vec<SocketAddr> =
        ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
    let listener = TcpListener::bind(&addresses[..])
        .with_context(|| format!("cannot listen on {addresses:?}; choose a --port"))?;
    report::say(format_args!("listening on {}; Ctrl-C stops", listener.local_addr()?))?;
    // A contest's problems arrive together, and each must see the names that the others have taken.
    let kit = &Mutex::new(kit);
    // Browsers open connections that they never use, and those must not hold up the rest.
    std::thread::scope(|threads| {
        for stream in listener.incoming().flatten() {
            threads.spawn(move || serve(kit, &stream));
        }
    });
    Ok(())
}

/// An error means only that this client has gone.
fn serve(kit: &Mutex<&Kit>, mut stream: &TcpStream) -> Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut reader = BufReader::new(stream);
    if reader.fill_buf()?.is_empty() {
        return Ok(());
    }
    let created = read_body(&mut reader).and_then(|body| {
        let kit = kit.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let problem = companion::parse(&kit, &body)
            .map_err(|error| (StatusCode::BAD_REQUEST, format!("not a problem: {error}")))?;
        new::create(&kit, &problem).map_err(|error| (StatusCode::CONFLICT, format!("{error:#}")))
    });
    let status = match created {
        Ok(message) => report::say(message).map(|()| StatusCode::OK)?,
        Err((status, reason)) => {
            report::remark(format_args!("refused: {}", visible(reason.as_bytes())));
            status
        }
    };
    stream.write_all(
        format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    // Closing with input unread would reset the connection before the client sees the status.
    stream.shutdown(std::net::Shutdown::Write)?;
    std::io::copy(&mut reader.take(2 * MAX_BODY_BYTES), &mut std::io::sink())?;
    Ok(())
}

fn read_body(reader: &mut impl BufRead) -> Result<Vec<u8>, Refusal> {
    let bad = |reason: &dyn std::fmt::Display| {
        (StatusCode::BAD_REQUEST, format!("a malformed request: {reason}"))
    };
    let (mut head, mut limited) = (Vec::new(), reader.take(MAX_HEAD_BYTES));
    while limited.read_until(b'\n', &mut head).map_err(|error| bad(&error))? > "\r\n".len() {}
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    if request.parse(&head).map_err(|error| bad(&error))?.is_partial() {
        return Err(bad(&"its head is cut short or too long"));
    }
    let values = |name: &'static str| {
        request
            .headers
            .iter()
            .filter(move |header| header.name.eq_ignore_ascii_case(name))
            .map(|header| String::from_utf8_lossy(header.value))
    };
    if let Some(page) = values("origin")
        .find(|origin| !EXTENSION_ORIGINS.iter().any(|scheme| origin.starts_with(scheme)))
    {
        return Err((StatusCode::FORBIDDEN, format!("a request from the web page {page}")));
    } else if request.method != Some("POST") {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "a request that is not a POST".to_string()));
    }
    let length = values("content-length").next().and_then(|length| length.parse::<u64>().ok());
    let length =
        length.ok_or((StatusCode::LENGTH_REQUIRED, "a request without a length".to_string()))?;
    if length > MAX_BODY_BYTES {
        return Err((
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("a body over the limit of {} MB", MAX_BODY_BYTES >> 20),
        ));
    }
    let mut body = vec![0; length as usize];
    reader.read_exact(&mut body).map_err(|error| bad(&error))?;
    Ok(body)
}
