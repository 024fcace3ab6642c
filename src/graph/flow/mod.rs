//! Max flow (Dinic), min cut, and min-cost max flow (MCMF).

mod bounded;
mod max_flow;
mod min_cost;
mod residual;
mod simplex;

pub use self::bounded::{BoundedFlow, BoundedNetwork};
pub use self::max_flow::FlowNetwork;
pub use self::min_cost::CostNetwork;
