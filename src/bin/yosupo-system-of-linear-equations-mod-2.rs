//! System of Linear Equations (Mod 2)
//!
//! - Source: <https://judge.yosupo.jp/problem/system_of_linear_equations_mod_2>
//! - Family: bits
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! A row is a bit set, so a step of the elimination does 64 entries at once.

use ojkit::contest::*;

fn bits(input: &mut Input, len: usize) -> io::Result<BitSet> {
    let bits = Some(input.read::<BitSet>()?).filter(|bits| bits.len() == len);
    bits.ok_or_else(|| input.fault("", format_args!("{} digits", len), "another number"))
}

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (height, width) = (input.int("N", 1..=1 << 16)?, input.int("M", 1..=1 << 16)?);
    let equations = BitMatrix::from_rows(input.repeat(height, |input| bits(input, width))?);
    match equations.solve_linear(&bits(input, height)?) {
        Some((solution, basis)) => {
            output.line(basis.len());
            output.line(solution);
            output.lines(basis);
        }
        None => output.line(-1),
    }
    Ok(())
}

fn main() {
    io::run(solve)
}
