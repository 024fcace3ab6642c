//! Ctrl-C, as an error that unwinds through everything which has something to stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::system;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The error after Ctrl-C.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("interrupted")
    }
}

/// From now on Ctrl-C stops the running programs and gives [`Interrupted`], and this process adopts
/// their orphans, so that it can stop those too. It must then start one run at a time.
pub(crate) fn stop_on_signals() -> Result<()> {
    for &signal in system::STOP_SIGNALS {
        signal_hook::flag::register(signal, INTERRUPTED.clone())?;
    }
    system::adopt_orphans();
    Ok(())
}

/// Fails after Ctrl-C.
pub(crate) fn check() -> Result<()> {
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
    Ok(())
}

/// Calls `poll` until it gives something: often at first, as most runs are short.
pub(super) fn wait_for<T>(mut poll: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let started = Instant::now();
    loop {
        check()?;
        if let Some(result) = poll()? {
            return Ok(result);
        }
        std::thread::sleep(
            (started.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)),
        );
    }
}
