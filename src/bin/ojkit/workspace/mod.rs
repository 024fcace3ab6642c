//! The kit's own files, and the solutions that a user names.

mod embedded;
mod header;
mod kit;
mod language;
mod library;
pub(crate) mod project;
mod save;
mod scaffold;
mod sites;
mod solution;

pub(crate) use self::header::Header;
pub(crate) use self::kit::{Kit, LIBRARY};
pub(crate) use self::language::Language;
pub(crate) use self::save::{create_case, replace_file, save_case};
pub(crate) use self::scaffold::{Created, NewProblem, create};
pub(crate) use self::sites::Site;
pub(crate) use self::solution::{Solution, Wanted};
