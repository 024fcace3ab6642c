//! Reaches the parts in `parts`, so that `scripts/check-bundles` builds them on rustc 1.56.

mod parts {
    pub mod algebra;
    pub mod answers;
    pub mod automata;
    pub mod bits;
    pub mod dice;
    pub mod forests;
    pub mod generators;
    pub mod geometry;
    pub mod graphs;
    pub mod grids;
    pub mod jury;
    pub mod lists;
    pub mod numbers;
    pub mod order;
    pub mod polynomials;
    pub mod search;
    pub mod structures;
}

fn main() {
    ojkit::io::run(|input, output| {
        let parts = [
            parts::algebra::reach,
            parts::answers::reach,
            parts::bits::reach,
            parts::dice::reach,
            parts::generators::reach,
            parts::graphs::reach,
            parts::grids::reach,
            parts::jury::reach,
            parts::lists::reach,
            parts::numbers::reach,
            parts::order::reach,
            parts::search::reach,
            parts::polynomials::reach,
            parts::structures::reach,
            parts::geometry::reach,
            parts::forests::reach,
            parts::automata::reach,
        ];
        parts.iter().try_for_each(|reach| reach(input, output))
    })
}
