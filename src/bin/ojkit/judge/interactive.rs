//! A solution and an interactor, each reading what the other writes.
//!
//! The judge keeps a copy of every pipe end, so neither sees the other leave until the judge has.
//! So one's end is never mistaken for the cause of the other's.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::checker::testlib_objection;
use super::interrupt::wait_for;
use super::process::{Orphans, Program};
use super::{Case, Limits, Outcome, system};

/// How long an accepted solution has to end by itself, before its pipes are closed.
const GRACE: Duration = Duration::from_millis(50);

pub(super) fn run(
    solution: &Program,
    interactor: &Program,
    case: &Case,
    limits: Limits,
) -> Result<Outcome> {
    let (_orphans, log) = (Orphans, tempfile::NamedTempFile::new()?);
    let (questions, replies) = (std::io::pipe()?, std::io::pipe()?);
    let files = [case.input.as_path(), log.path()].into_iter().chain(case.answer.as_deref());
    let patient = Limits { time: Limits::HELPER.time + limits.time, ..Limits::HELPER };
    let mut jury = interactor.with(files).start(
        questions.0.try_clone()?.into(),
        replies.1.try_clone()?.into(),
        patient,
    )?;
    let mut player =
        solution.start(replies.0.try_clone()?.into(), questions.1.try_clone()?.into(), limits)?;

    let (mut played, judged) = wait_for(|| {
        Ok(match player.poll()? {
            Some(exit) => Some((Some(exit), None)),
            None => jury.poll()?.map(|exit| (None, Some(exit))),
        })
    })?;
    if let Some(judged) = &judged {
        if let Some(objection) = testlib_objection("interactor", judged, b"")? {
            return Ok(Outcome::checked(&player.stop()?, Some(objection)));
        }
        let deadline = Instant::now() + GRACE;
        played = wait_for(|| {
            Ok(Some(player.poll()?).filter(|exit| exit.is_some() || Instant::now() > deadline))
        })?;
    }
    if let Some(failed) = played.as_ref().and_then(Outcome::failed) {
        return Ok(failed);
    }

    // Replies to a solution that has gone may still be written; they must not kill the interactor.
    drop((questions, replies.1));
    match (played, judged) {
        (Some(played), None) => Ok(Outcome::checked(
            &played,
            testlib_objection("interactor", &wait_for(|| jury.poll())?, b"")?,
        )),
        (Some(played), Some(_)) => Ok(Outcome::checked(&played, None)),
        (None, _) => {
            // An error status may now be its answer to the closed pipes, which is not its fault.
            let played = wait_for(|| player.poll())?;
            let is_its_own = played.limit_passed.is_some() || system::crashed(played.status);
            let failed = Outcome::failed(&played).filter(|_| is_its_own);
            Ok(failed.unwrap_or_else(|| Outcome::checked(&played, None)))
        }
    }
}
