//! A solution and an interactor, each reading what the other writes.
//!
//! The judge holds each one's input open, so neither sees the other leave until the judge has. So
//! one's end is never mistaken for the cause of the other's. A rejection that does not follow from
//! the solution's end comes first; then the solution's own failure, even after it is accepted.

use std::io::PipeWriter;
use std::time::Duration;

use anyhow::Result;

use super::dialogue::{Dialogue, Speaker};
use super::interrupt::{wait_briefly, wait_for};
use super::limits::Exit;
use super::outside::Feedback;
use super::process::{Orphans, Running};
use super::{Case, Checker, Limits, Outcome, Outside, Program, Verdict, system};

/// How long an interactor has to reject what a solution said just before it failed.
const GRACE: Duration = Duration::from_millis(100);
/// The most that passing on one message is taken to cost.
const RELAYING: Duration = Duration::from_micros(200);

struct Party {
    running: Running,
    /// Its input ends once this is dropped and all has been passed on.
    input: PipeWriter,
}

pub(super) fn run(
    solution: &Program,
    (interactor, checker): (&Outside, Option<&Checker>),
    case: &Case,
    limits: Limits,
) -> Result<Outcome> {
    let (orphans, feedback, dialogue) = (Orphans, Feedback::new()?, Dialogue::default());
    let start = |program: &Program, limits| {
        let ((hears, input), (output, says)) = (std::io::pipe()?, std::io::pipe()?);
        anyhow::Ok((
            Party { running: program.start(hears.into(), says.into(), limits)?, input },
            output,
        ))
    };
    let patient = Limits { time: Limits::HELPER.time + limits.time, ..Limits::HELPER };
    let (jury, replies) = start(&interactor.interactor(case, &feedback), patient)?;
    let (player, questions) = start(solution, limits)?;
    let relays = [
        dialogue.relay(Speaker::Solution, questions, jury.input.try_clone()?),
        dialogue.relay(Speaker::Interactor, replies, player.input.try_clone()?),
    ];
    let mut outcome = decide(player, jury, &dialogue, |judged| {
        if system::died_of_a_closed_pipe(judged.status) {
            return Ok(Some("it ended while the interactor was still writing".to_string()));
        }
        interactor.objection("interactor", judged, &feedback)
    })?;
    drop(orphans);
    wait_briefly(GRACE, || Ok(relays.iter().all(|relay| relay.is_finished()).then_some(())))?;
    outcome.dialogue = Some(dialogue.excerpt());

    let recorded = feedback.recorded();
    match (outcome.verdict, checker) {
        (Verdict::WrongAnswer, _) => interactor.rule_out_crash(case, &outcome.detail)?,
        (Verdict::Accepted, Some(checker)) => outcome.object(checker.objection(case, &recorded)?),
        (Verdict::Accepted, None) if recorded.metadata().is_ok_and(|file| file.len() > 0) => {
            outcome.detail =
                "nothing checked the interactor's output file; give --checker for that".into()
        }
        _ => {}
    }
    Ok(outcome)
}

/// Waits until the verdict is known. `objection` reads the interactor's end.
fn decide(
    mut player: Party,
    mut jury: Party,
    dialogue: &Dialogue,
    objection: impl Fn(&Exit) -> Result<Option<String>>,
) -> Result<Outcome> {
    let (played, judged) = wait_for(|| {
        player.running.excused = jury.running.cpu_so_far() + RELAYING * dialogue.messages();
        let ends = (player.running.poll()?, jury.running.poll()?);
        Ok((ends.0.is_some() || ends.1.is_some()).then_some(ends))
    })?;
    // What the one that has gone left behind may hold its output open.
    system::stop_orphans();
    let Some(played) = played else {
        if let Some(objection) = judged.as_ref().map(objection).transpose()?.flatten() {
            return Ok(Outcome::checked(player.running.stop()?, Some(objection)));
        }
        drop(player.input);
        return Ok(Outcome::of(wait_for(|| player.running.poll())?));
    };
    drop(player);
    let judged = match judged {
        None if played.is_clean() => {
            drop(jury.input);
            Some(wait_for(|| jury.running.poll())?)
        }
        None if played.limit_passed.is_none() => wait_briefly(GRACE, || jury.running.poll())?,
        judged => judged,
    };
    Ok(match judged.as_ref().map(objection).transpose()?.flatten() {
        None => Outcome::of(played),
        objection => Outcome::checked(played, objection),
    })
}
