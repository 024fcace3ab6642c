//! The potentials prove that a flow is cheapest. The answer tells whether there is one.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (nodes, count) = input.read()?;
    let (mut unsent, mut total) = (input.vec::<i64>(nodes)?, 0);
    let least = answer.word("")?;
    require(output.word("")? == least, format!("expected {}", least))?;
    if least == "infeasible" {
        return Ok(());
    }
    let limit = 10i64.pow(15);
    let potentials = output.repeat(nodes, |output| output.int("a potential", -limit..=limit))?;
    for (from, to, low, high, cost) in input.vec::<(usize, usize, i64, i64, i64)>(count)? {
        let (flow, reduced) =
            (output.int("a flow", low..=high)?, cost + potentials[from] - potentials[to]);
        require(
            (flow == low || reduced <= 0) && (flow == high || reduced >= 0),
            "the potentials are no proof",
        )?;
        unsent[from] -= flow;
        unsent[to] += flow;
        total += flow as i128 * cost as i128;
    }
    require(unsent.iter().all(|&left| left == 0), "a supply is not met")?;
    require(total.to_string() == least, format!("the flow costs {}", total))
}

fn main() {
    jury::check(check)
}
