//! System of Linear Equations
//!
//! - Source: <https://judge.yosupo.jp/problem/system_of_linear_equations>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! Each column with no pivot gives a vector of the basis.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (height, width) = (input.int("N", 1..=1 << 12)?, input.int("M", 1..=1 << 12)?);
    let equations = Matrix::new(height, width, input.vec::<Mint>(height * width)?);
    match equations.solve_linear(&input.vec(height)?) {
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
    io::run_fast(solve)
}
