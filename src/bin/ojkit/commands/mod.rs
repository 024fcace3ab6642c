//! One file a subcommand.

pub(crate) mod add;
pub(crate) mod bundle;
pub(crate) mod generate;
pub(crate) mod init;
pub(crate) mod list;
pub(crate) mod listen;
pub(crate) mod new;
mod rules;
pub(crate) mod run;
pub(crate) mod stress;
mod tally;
pub(crate) mod test;
mod watch;
