use std::path::PathBuf;

use anyhow::Result;

use crate::judge::visible_path;
use crate::report::say;
use crate::workspace::Kit;
use crate::workspace::LIBRARY;
use crate::workspace::project::{self, Update};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The project's folder [default: the current one]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Replace the project's copy of the library with that of this ojkit
    #[arg(long)]
    update: bool,
}

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<()> {
    let folder = arguments.folder.clone().or(kit.project.clone()).unwrap_or_default();
    if arguments.update {
        return say(match project::update(&folder)? {
            Update::NotNeeded => format!("{LIBRARY} is that of this ojkit already"),
            Update::Done => format!("updated {LIBRARY}"),
            Update::KeptOld(path) => format!(
                "updated {LIBRARY}; the old copy may hold changes of yours, so it is kept as {}",
                visible_path(path)
            ),
        });
    }
    let created = project::init(&folder)?;
    match (created.contains(&"Cargo.toml"), created.contains(&LIBRARY), created.join(", ")) {
        (_, _, names) if names.is_empty() => {
            say("this is a project already; `ojkit init --update` moves it to this ojkit")
        }
        (false, true, names) => say(format_args!(
            "created {names}; Cargo.toml is as it was, so if it lacks ojkit, run `cargo add ojkit --path {LIBRARY}`"
        )),
        (_, _, names) => {
            say(format_args!("created {names}; there, try `ojkit new NAME` or `ojkit listen`"))
        }
    }
}
