//! Minimum Cost b-flow
//!
//! - Source: <https://judge.yosupo.jp/problem/min_cost_b_flow>
//! - Family: graph
//! - Limits: 10 s, 1024 MB
//! - Checker: own
//!
//! The network simplex method gives the potentials with the flow.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, arcs) = (input.int("n", 0..=1 << 20)?, input.int("m", 0..=1 << 24)?);
    let mut network = BoundedNetwork::new(nodes);
    for node in 0..nodes {
        network.add_supply(node, input.read()?);
    }
    for _ in 0..arcs {
        let (from, to, low) = (input.int("s", 0..nodes)?, input.int("t", 0..nodes)?, input.read()?);
        network.add_arc(from, to, low..=input.int("u", low..)?, input.read::<i32>()?.into());
    }
    match network.min_cost_flow() {
        Some(best) => {
            output.line(best.cost);
            output.lines(best.potentials.iter().chain(&best.flows));
        }
        None => output.line("infeasible"),
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
