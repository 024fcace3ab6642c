//! A problem as the Competitive Companion extension sends it. Every field comes from a web page,
//! so none is trusted.

use crate::workspace::{Header, Kit, NewProblem, Site};
use serde::Deserialize;
use url::Url;

const MAX_SLUG: usize = 50;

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
    let address = message
        .url
        .and_then(|text| Url::parse(&text).ok())
        .filter(|url| url.scheme().starts_with("http"));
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
        source: address.map(String::from),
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
fn name_on_judge(address: &Url) -> Option<String> {
    let host = format!(".{}", address.host_str()?);
    let judge = Site::ALL.iter().find(|judge| host.ends_with(&format!(".{}", judge.domain)))?;
    let segments: Vec<&str> =
        address.path_segments()?.filter(|segment| !segment.is_empty()).collect();
    let in_query = address.query_pairs().find(|(key, _)| key == "num" || key == "id");
    let id = match (judge.name, &segments[..], in_query) {
        ("timus" | "aoj", _, Some((_, id))) => id.into_owned(),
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
