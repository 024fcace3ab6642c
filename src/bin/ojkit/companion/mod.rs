//! A problem as the Competitive Companion extension sends it. Every field comes from a web page,
//! so none is trusted.

mod names;

use anyhow::{Result, ensure};
use http::Uri;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Deserialize;

use crate::judge::{Files, with_plain_spaces};
use crate::workspace::{Header, Kit, NewProblem};

/// With all that is not ASCII, what could break out of a header's `<address>`.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`');

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Message {
    name: String,
    url: Option<String>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    interactive: Option<bool>,
    tests: Vec<Test>,
    test_type: Option<String>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: String,
    file_name: Option<String>,
}

/// The problem in `body`, under a name that no other problem of `kit` has.
pub(crate) fn parse(kit: &Kit, body: &[u8]) -> Result<NewProblem> {
    let message: Message = serde_json::from_slice(body)?;
    let source = message.url.map(|text| utf8_percent_encode(text.trim(), ESCAPED).to_string());
    let is_web = |text: &String| {
        text.parse()
            .is_ok_and(|address: Uri| matches!(address.scheme_str(), Some("http" | "https")))
    };
    let header = Header {
        title: message.name,
        source: source.filter(is_web),
        time: message
            .time_limit
            .and_then(|milliseconds| Header::seconds(milliseconds.ceil() / 1000.0)),
        megabytes: message.memory_limit.and_then(Header::megabytes),
        interactive: message.interactive.unwrap_or(false),
        files: Files { input: file_of(message.input)?, output: file_of(message.output)? },
        ..Header::default()
    };
    let Files { input, output } = &header.files;
    ensure!(input.is_none() || input != output, "its input and its output are one file");
    // A page lays out its samples with spaces that the real tests do not have.
    let plain = |test: &Test| (with_plain_spaces(&test.input), with_plain_spaces(&test.output));
    let samples: Vec<_> = message.tests.iter().map(plain).collect();
    Ok(NewProblem {
        name: names::free_name(kit, &header, samples.first().map(|(input, _)| input.as_str())),
        header,
        samples,
        has_many_cases: message.test_type.as_deref() == Some("multiNumber"),
    })
}

/// An input that is named by a pattern is one that the user downloads, and can pipe in.
fn file_of(stream: Option<Stream>) -> Result<Option<String>> {
    let name = stream.filter(|stream| stream.r#type == "file").and_then(|stream| stream.file_name);
    Files::named(&name.unwrap_or_default())
}
