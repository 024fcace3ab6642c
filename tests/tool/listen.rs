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
        self.post_with(headers, json!({"name": name, "url": url}))
    }

    /// Sends a problem of two sums, with the fields of `changes`.
    fn post_with(&self, headers: &str, changes: serde_json::Value) -> u16 {
        let tests =
            json!([{"input": "1 2\n", "output": "3\n"}, {"input": "5 5\n", "output": "10\n"}]);
        let mut body = json!({"name": "a", "group": "G", "timeLimit": 2500, "memoryLimit": 64, "interactive": false, "tests": tests});
        body.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let body = body.to_string();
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

#[test]
fn a_different_problem_always_gets_its_own_file_and_the_same_one_never() {
    let server = Server::start();
    let (contest, timus) = ("codeforces.com/contest/9003/problems", "acm.timus.ru/problem.aspx");
    let problems = [
        ("A. One", contest, "codeforces-9003a"),
        ("B. Two", contest, "codeforces-9003b"),
        ("C1. Three", contest, "codeforces-9003c1"),
        ("A. 数灯笼", "example.org/contest", "a"),
        ("A. 分月饼", "example.org/contest", "a-2"),
        ("A. Sum", &format!("{timus}?space=340&num=1"), "timus-340-1"),
        ("A. Sum", &format!("{timus}?space=341&num=1"), "timus-341-1"),
        ("A", "cses.fi/241/task/A", "cses-241a"),
        ("Sum", "one.example/1", "sum"),
        ("Sum", "two.example/1", "sum-2"),
        ("CSES 2163", "one.example/2", "cses-2163-2"),
        ("A. Sum", "codeforces.net/contest/4/problem/A", "codeforces-4a"),
        ("Hello", "onlinejudge.u-aizu.ac.jp/courses/lesson/2/ITP1/1/ITP1_1_A", "aoj-itp1-1-a"),
        ("C: 木", "onlinejudge.u-aizu.ac.jp/services/room.html#Spring/problems/C", "aoj-spring-c"),
    ];
    for status in [200, 409] {
        for (title, address, name) in problems {
            assert_eq!(server.post("", title, &format!("https://{address}")), status, "{name}");
            assert!(server.folder.read(&format!("{name}.rs")).contains(address), "{name}");
        }
    }
    assert_eq!(server.post("", "A. Sum", "https://codeforces.com/problemset/problem/4/A"), 409);
    assert_eq!(server.files(), problems.len() + 1);
}

#[test]
fn named_files_are_kept_and_honoured() {
    let server = Server::start();
    let file = |name: &str| json!({"type": "file", "fileName": name});
    assert_eq!(
        server.post_with("", json!({"input": file("fences.in"), "output": file("fences.out")})),
        200
    );
    assert_eq!(
        server.post_with(
            "",
            json!({"name": "b", "input": file("b.in"), "output": {"type": "stdout"}})
        ),
        200
    );
    let folder = &server.folder;
    assert!(
        folder
            .read("a.rs")
            .contains("//! - Input file: fences.in\n//! - Output file: fences.out\n")
    );
    for name in ["a", "b"] {
        folder.run(&format!("test {name}")).success().stdout(contains("2 of 2 accepted"));
        folder.feed(&format!("run {name}"), "4 5").success().stdout("9\n");
    }
    assert!(!folder.path("fences.out").exists());
    folder.write("a.rs", folder.read("a.rs").replace("Some(\"fences.out\")", "None"));
    folder.run("test a").code(1).stdout(contains("did not write fences.out"));
    assert_eq!(
        server.post_with(
            "",
            json!({"name": "d", "input": file("standard input"), "output": file("stdout")})
        ),
        200
    );
    assert!(folder.read("d.rs").contains("io::run(solve)"));
    for name in ["../up.out", "/tmp/x", "a\"); panic!(\""] {
        assert_eq!(server.post_with("", json!({"name": "c", "output": file(name)})), 400);
    }
}

#[test]
fn many_cases_to_an_input_get_a_loop() {
    let server = Server::start();
    let tests = json!([{"input": "2\n1\u{A0}2\n3\u{2009}4\u{200B}\n", "output": "3\n7\n"}]);
    assert_eq!(server.post_with("", json!({"testType": "multiNumber", "tests": tests})), 200);
    server.folder.run("test a").success().stdout(contains("1 of 1 accepted"));
}

#[test]
fn a_title_takes_no_name_that_is_in_use() {
    let server = Server::start();
    server.folder.write("sum.rs", "fn main() {}");
    server.folder.write("maze.py", "");
    for title in ["Sum", "Maze"] {
        assert_eq!(server.post("", title, "https://example.org/"), 200);
    }
    let other = json!({"name": "Sum", "url": "https://example.org/", "tests": [{"input": "x", "output": "y"}]});
    assert_eq!(server.post_with("", other), 200);
    assert!(
        ["sum-2.rs", "sum-3.rs", "maze-2.rs"].iter().all(|file| server.folder.path(file).is_file())
    );
}
