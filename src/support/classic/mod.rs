//! The textbook methods, written to be learnt from.
//!
//! They answer `--method`, and they are the oracles of the tests, so they share no algorithm with
//! the fast code. They check no limits: the solvers do.

pub mod dice;
pub mod eggs;
pub mod josephus;
