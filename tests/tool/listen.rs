use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use predicates::str::contains;
use serde_json::json;

use crate::Folder;

struct Server {
    folder: Folder,
    process: Child,
    address: String,
}

impl Server {
    fn start() -> Server {
        let folder = Folder::with(&[]);
        let mut process = folder
            .command("listen --port 0")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.split([' ', ';']).nth(2).unwrap().to_string();
        assert!(address.starts_with("127.0.0.1:"));
        Server { folder, process, address }
    }

    fn send(&self, request: &str) -> u16 {
        let (mut stream, mut response) =
            (TcpStream::connect(&self.address).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response.split(' ').nth(1).unwrap().parse().unwrap()
    }

    fn post(&self, headers: &str, name: &str, url: &str) -> u16 {
        let tests =
            json!([{"input": "1 2\n", "output": "3\n"}, {"input": "5 5\n", "output": "10\n"}]);
        let body = json!({"name": name, "group": "G", "url": url, "timeLimit": 2500, "memoryLimit": 64, "interactive": false, "tests": tests}).to_string();
        self.send(&format!(
            "POST / HTTP/1.1\r\n{headers}Content-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    fn files(&self) -> usize {
        self.folder.path("").read_dir().unwrap().count()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn a_problem_arrives_once_with_its_header_and_samples() {
    let server = Server::start();
    let _idle = TcpStream::connect(&server.address).unwrap();
    let url = "https://codeforces.com/contest/4/problem/A";
    assert_eq!(server.post("Origin: chrome-extension://abc\r\n", "A. Sum", url), 200);
    let header = format!("//! A. Sum\n//!\n//! - Source: <{url}>\n//! - Limits: 2.5 s, 64 MB\n");
    assert!(server.folder.read("codeforces-4a.rs").starts_with(&header));
    server.folder.run("test codeforces-4a").success().stdout(contains("2 of 2 accepted"));
    server.folder.write("codeforces-4a.rs", "mine");
    assert_eq!(server.post("", "A. Sum", url), 409);
    assert_eq!(server.folder.read("codeforces-4a.rs"), "mine");
}

#[test]
fn problems_are_named_as_the_kit_names_its_own() {
    let server = Server::start();
    for row in crate::problems::rows().iter().filter(|row| row[2] != "-") {
        let [name, title, _, _, address] = &row[..] else { panic!("{row:?}") };
        assert_eq!(server.post("", title, address), 200);
        assert!(server.folder.path(&format!("{name}.rs")).is_file(), "{name}");
    }
    for (title, file) in [("Con", "con-problem.rs"), ("Сумма", "problem-p-7.rs")] {
        assert_eq!(server.post("", title, "https://example.org/p/7"), 200);
        assert!(server.folder.path(file).is_file());
    }
}

#[test]
fn an_address_is_escaped_and_keeps_its_fragment() {
    let server = Server::start();
    assert_eq!(server.post("", "A", "https://CSES.fi/é/task/7#a>\nb\u{202E}"), 200);
    let source = "//! - Source: <https://CSES.fi/%C3%A9/task/7#a%3E%0Ab%E2%80%AE>\n";
    assert!(server.folder.read("cses-7.rs").contains(source));
}

#[test]
fn a_hostile_title_stays_text() {
    let server = Server::start();
    assert_eq!(
        server.post("", "../../x\ncompile_error!(\"\");\r\u{202E}*/", "javascript:\nfn x"),
        200
    );
    assert_eq!(server.files(), 2);
    server.folder.run("test x-compile-error").success();
}

#[test]
fn other_requests_are_refused() {
    let server = Server::start();
    for origin in ["https://example.org", "http://localhost:8000", "null"] {
        assert_eq!(server.post(&format!("origin: {origin}\r\n"), "A", ""), 403);
    }
    assert_eq!(server.send("GET / HTTP/1.1\r\n\r\n"), 405);
    assert_eq!(server.send("POST / HTTP/1.1\r\n\r\n"), 411);
    assert_eq!(server.send("POST / HTTP/1.1\r\nContent-Length: 16777217\r\n\r\n"), 413);
    assert_eq!(server.send("POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}"), 400);
    assert_eq!(server.send(&format!("POST / HTTP/1.1\r\nX: {}\r\n\r\n", "x".repeat(20_000))), 400);
    assert_eq!(server.files(), 0);
}
