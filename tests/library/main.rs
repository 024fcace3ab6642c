//! The library against plain methods: exhaustively when small, by seeded cases when large.

mod dice;
mod eggs;
mod josephus;
mod printing;
mod reader;
