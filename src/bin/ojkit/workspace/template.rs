use ojkit::io::{self, Input, Output};

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let a: i64 = input.int("a", -1_000_000_000..=1_000_000_000)?;
    let b: i64 = input.int("b", -1_000_000_000..=1_000_000_000)?;
    output.line(a + b);
    Ok(())
}

fn main() {
    io::run(solve)
}
