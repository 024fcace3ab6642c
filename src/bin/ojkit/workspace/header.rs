//! The comment at the top of a solution: the one place that holds its metadata.
//!
//! ```text
//! //! Josephus Queries
//! //!
//! //! - Source: <https://cses.fi/problemset/task/2164>
//! //! - Family: josephus
//! //! - Limits: 1 s, 512 MB
//! //! - Checker: tokens
//! ```
//!
//! Every part may be missing, and other keys are ignored.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};

use crate::judge::{Files, Limits, is_printable};

const MAX_SECONDS: f64 = 86_400.0;
const MAX_MEGABYTES: f64 = 1_048_576.0;

/// A solution's metadata.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Header {
    /// The first line.
    pub(crate) title: String,
    /// The problem's address.
    pub(crate) source: Option<String>,
    /// Its puzzle family.
    pub(crate) family: Option<String>,
    /// The judge's time limit, where it is known.
    pub(crate) time: Option<Duration>,
    /// The judge's memory limit, where it is known.
    pub(crate) megabytes: Option<u64>,
    /// The name of a built-in checker.
    pub(crate) checker: Option<String>,
    /// Whether it needs an interactor.
    pub(crate) interactive: bool,
    /// What it reads and writes in place of the standard streams.
    pub(crate) files: Files,
}

impl Header {
    /// Reads the header of `text`. An error starts with the line's number.
    pub(crate) fn parse(text: &str) -> Result<Header> {
        let lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines().map(str::trim));
        let comments = lines.take_while(|(_, line)| {
            line.is_empty() || line.starts_with("//") || line.starts_with("#!")
        });
        let docs =
            comments.filter_map(|(number, line)| Some((number, line.strip_prefix("//!")?.trim())));
        let mut header = Header::default();
        for (index, (number, line)) in docs.enumerate() {
            let Some((key, value)) =
                line.strip_prefix("- ").and_then(|field| field.split_once(':'))
            else {
                if index == 0 {
                    header.title = line.to_string();
                }
                continue;
            };
            let value = value.trim();
            let file = || Files::named(value).map_err(|error| anyhow!("{number}: {error}"));
            match key.trim().to_lowercase().as_str() {
                "source" => header.source = Some(value.trim_matches(['<', '>']).to_string()),
                "family" => header.family = Some(value.to_string()),
                "checker" => header.checker = Some(value.to_string()),
                "interactive" => header.interactive = value.eq_ignore_ascii_case("yes"),
                "input file" => header.files.input = file()?,
                "output file" => header.files.output = file()?,
                "limits" if header.read_limits(&value.to_lowercase()).is_none() => {
                    bail!(
                        "{number}: expected limits such as \"1.5 s, 256 MB\" or \"unknown\", found {value:?}"
                    );
                }
                _ => {}
            }
        }
        Ok(header)
    }

    fn read_limits(&mut self, text: &str) -> Option<()> {
        for part in text.split(',').map(str::trim).filter(|&part| part != "unknown") {
            let (number, unit) = part.split_at(part.find(char::is_alphabetic)?);
            let number: f64 = number.trim().parse().ok()?;
            match unit {
                "s" | "sec" | "second" | "seconds" => self.time = Some(Header::seconds(number)?),
                "ms" => self.time = Some(Header::seconds(number / 1000.0)?),
                "mb" | "mib" | "megabytes" => self.megabytes = Some(Header::megabytes(number)?),
                "gb" | "gib" => self.megabytes = Some(Header::megabytes(number * 1024.0)?),
                _ => return None,
            }
        }
        Some(())
    }

    /// A time limit, if it is above 0 and at most a day.
    pub(crate) fn seconds(number: f64) -> Option<Duration> {
        (number > 0.0 && number <= MAX_SECONDS).then(|| Duration::from_secs_f64(number))
    }

    /// A memory limit, if it is from a megabyte to a terabyte.
    pub(crate) fn megabytes(number: f64) -> Option<u64> {
        (1.0..=MAX_MEGABYTES).contains(&number).then_some(number as u64)
    }

    /// The limits to hold a run to: those that it states, and otherwise the `usual` ones.
    pub(crate) fn limits(&self, usual: Limits) -> Limits {
        let memory = self.megabytes.map_or(usual.memory, |megabytes| megabytes << 20);
        Limits { time: self.time.unwrap_or(usual.time), memory, ..usual }
    }

    /// The judge's limits, as a header writes them.
    pub(crate) fn limits_text(&self) -> String {
        let time = self.time.map(|time| format!("{} s", time.as_millis() as f64 / 1000.0));
        let parts: Vec<String> =
            time.into_iter().chain(self.megabytes.map(|size| format!("{size} MB"))).collect();
        if parts.is_empty() { "unknown".to_string() } else { parts.join(", ") }
    }

    /// The comment that [`parse`](Self::parse) reads back. No field can break out of its line.
    pub(crate) fn comment(&self) -> String {
        let plain = |text: &str| {
            text.chars()
                .take(300)
                .map(|symbol| if is_printable(symbol) { symbol } else { ' ' })
                .collect::<String>()
        };
        let mut comment =
            format!("//! {}\n//!\n", plain(&self.title).trim_start_matches([' ', '-']).trim_end());
        let source = self.source.as_ref().map(|address| format!("<{}>", plain(address)));
        let interactive = self.interactive.then(|| "yes".to_string());
        let fields = [
            ("Source", source),
            ("Limits", Some(self.limits_text())),
            ("Checker", self.checker.clone()),
            ("Interactive", interactive),
            ("Input file", self.files.input.clone()),
            ("Output file", self.files.output.clone()),
        ];
        comment.extend(
            fields
                .into_iter()
                .filter_map(|(key, value)| Some(format!("//! - {key}: {}\n", value?))),
        );
        comment
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_is_read_as_people_write_it() {
        let header = Header::parse("\u{FEFF}//! A: B\r\n//!\r\n//! - limits: 1500ms, 1 GB\r\n//! - Author: me\r\nfn main() {}\n//! - Family: no").unwrap();
        let expected = Header {
            title: "A: B".into(),
            time: Some(Duration::from_millis(1500)),
            megabytes: Some(1024),
            ..Header::default()
        };
        assert_eq!(header, expected);
    }
}
