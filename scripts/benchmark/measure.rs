//! Runs a command, and prints its CPU seconds and peak kilobytes on standard error. Linux only.
//!
//! A child's peak memory starts at its parent's, so the parent must be this small, not Python.

#[repr(C)]
#[derive(Default)]
struct Usage {
    user: [i64; 2],
    system: [i64; 2],
    peak_kilobytes: i64,
    others: [i64; 13],
}

extern "C" {
    fn getrusage(who: i32, usage: *mut Usage) -> i32;
}

fn main() -> std::io::Result<()> {
    const CHILDREN: i32 = -1;
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let status = std::process::Command::new(&words[0]).args(&words[1..]).status()?;
    let mut usage = Usage::default();
    // SAFETY: `Usage` has the layout of `struct rusage` on 64-bit Linux.
    unsafe { getrusage(CHILDREN, &mut usage) };
    let seconds = |[whole, micro]: [i64; 2]| whole as f64 + micro as f64 / 1e6;
    eprintln!("\n{} {}", seconds(usage.user) + seconds(usage.system), usage.peak_kilobytes);
    std::process::exit(status.code().unwrap_or(128))
}
