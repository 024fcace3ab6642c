//! The kit's own files, and the solutions that a user names.

mod files;
mod header;
mod judges;
mod save;
mod scaffold;
mod solution;

pub use self::files::Kit;
pub use self::header::Header;
pub use self::judges::OnlineJudge;
pub use self::save::{replace_file, save_case};
pub use self::scaffold::{NewProblem, create};
pub use self::solution::{Cases, Solution};
