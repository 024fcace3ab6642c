//! One file a subcommand.

pub(crate) mod bundle;
mod companion;
pub(crate) mod generate;
pub(crate) mod list;
pub(crate) mod listen;
pub(crate) mod new;
mod rules;
pub(crate) mod stress;
pub(crate) mod test;
