//! A bundle's standard error, in terms of the author's own files.

use std::sync::Arc;

use crate::bundle::SourceMap;

/// Takes the lines of one run, in order.
#[derive(Clone)]
pub(super) struct Trace {
    map: Arc<SourceMap>,
    /// Whether frames have places, so that those in `std` can be told and left out.
    has_places: bool,
    /// Inside a backtrace: the function of the last frame.
    frame: Option<String>,
}

impl Trace {
    pub(super) fn new(map: SourceMap, has_places: bool) -> Trace {
        Trace { map: Arc::new(map), has_places, frame: None }
    }

    /// Whether a line that starts so must be seen whole.
    pub(super) fn may_change(&self, start: &[u8]) -> bool {
        self.frame.is_some() || String::from_utf8_lossy(start).contains(SourceMap::FILE)
    }

    /// What to show for `line`, which has its newline if it is whole.
    pub(super) fn line(&mut self, line: &[u8]) -> Vec<u8> {
        let Ok(text) = str::from_utf8(line) else { return line.into() };
        if let Some(frame) = &mut self.frame {
            let numbered =
                text.trim().split_once(": ").filter(|(number, _)| number.parse::<u32>().is_ok());
            if let Some((_, function)) = numbered {
                *frame = function.to_string();
                return Vec::new();
            } else if text.trim_start().starts_with("at ") {
                let own =
                    text.find(SourceMap::FILE).map(|at| self.map.relocate(text[at..].trim_end()));
                return own
                    .map_or(Vec::new(), |place| format!("  at {place}, in {frame}\n").into());
            } else if text.starts_with("note: Some details are omitted") {
                self.frame = None;
                return Vec::new();
            }
        }
        self.frame = (self.has_places && text.starts_with("stack backtrace:")).then(String::new);
        let advice =
            "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace";
        self.map.relocate(text).replace(advice, "note: add --debug for a backtrace").into()
    }
}
