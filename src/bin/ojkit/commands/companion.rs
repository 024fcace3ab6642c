//! A problem as the Competitive Companion extension sends it. Every field comes from a web page,
//! so none is trusted.

use crate::workspace::{Header, Kit, NewProblem, Site};
use http::Uri;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Deserialize;

const MAX_SLUG: usize = 50;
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
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

pub(crate) fn parse(body: &[u8]) -> serde_json::Result<NewProblem> {
    let message: Message = serde_json::from_slice(body)?;
    let source = message.url.map(|text| utf8_percent_encode(text.trim(), ESCAPED).to_string());
    let address = source
        .as_ref()
        .and_then(|text| text.parse::<Uri>().ok())
        .filter(|address| matches!(address.scheme_str(), Some("http" | "https")));
    let name = address.as_ref().and_then(name_on_judge).unwrap_or_else(|| {
        // A title in another script leaves nothing, so the address must tell problems apart.
        let from_address = address
            .as_ref()
            .map(|url| slug(&format!("problem {} {}", url.path(), url.query().unwrap_or(""))));
        Some(slug(&message.name))
            .filter(|name| !name.is_empty())
            .or(from_address)
            .unwrap_or("problem".to_string())
    });
    let header = Header {
        title: message.name,
        source: source.filter(|_| address.is_some()),
        time: message
            .time_limit
            .and_then(|milliseconds| Header::seconds(milliseconds.ceil() / 1000.0)),
        megabytes: message.memory_limit.and_then(Header::megabytes),
        interactive: message.interactive.unwrap_or(false),
        ..Header::default()
    };
    Ok(NewProblem {
        name,
        header,
        samples: message.tests.into_iter().map(|test| (test.input, test.output)).collect(),
    })
}

/// `judge-id`, as the kit names its own problems.
fn name_on_judge(address: &Uri) -> Option<String> {
    let host = format!(".{}", address.host()?.to_ascii_lowercase());
    let judge = Site::ALL.iter().find(|judge| host.ends_with(&format!(".{}", judge.domain)))?;
    let segments: Vec<&str> =
        address.path().split('/').filter(|segment| !segment.is_empty()).collect();
    let in_query = address
        .query()
        .unwrap_or("")
        .split('&')
        .find_map(|pair| pair.strip_prefix("num=").or(pair.strip_prefix("id=")));
    let id = match (judge.name, &segments[..], in_query) {
        ("timus" | "aoj", _, Some(id)) => id.to_string(),
        ("codeforces", [.., contest, "problem", letter] | [.., contest, letter], _) => {
            format!("{contest}{letter}")
        }
        ("atcoder", [.., task], _) => task.replace('_', ""),
        ("cses" | "kattis" | "luogu" | "spoj" | "yosupo", [.., last], _) => last.to_string(),
        _ => return None,
    };
    Some(slug(&format!("{} {id}", judge.name)))
}

/// Lower-case ASCII words joined by hyphens.
fn slug(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|symbol: char| !symbol.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let slug: String = words.join("-").to_lowercase().chars().take(MAX_SLUG).collect();
    let slug = slug.trim_end_matches('-');
    if Kit::is_reserved(slug) { format!("{slug}-problem") } else { slug.to_string() }
}
