//! Flows with lower bounds, supplies and costs of any sign.
//!
//! An arc that must carry from 2 to 5 is one that may carry 3, once its tail has given 2 and its
//! head has had them. So only supplies and capacities are left, for the network simplex method.

use std::ops::RangeInclusive;

use super::simplex::Simplex;
use crate::collections::bounds;

/// A network for min-cost b-flow: arcs with lower and upper bounds, and nodes that give or take.
///
/// With no supplies, a flow is a circulation. For the greatest flow from s to t within the bounds,
/// let every cost be 0, and add an arc from t to s with the bounds `0..=i64::MAX` and the cost -1.
///
/// ```
/// # use ojkit::contest::*;
/// let mut roads = BoundedNetwork::new(2);
/// roads.add_supply(0, 5);
/// roads.add_supply(1, -5);
/// roads.add_arc(0, 1, 0..=9, 1);
/// roads.add_arc(0, 1, 2..=9, 10);
/// let best = roads.min_cost_flow().unwrap();
/// assert_eq!((best.cost, best.flows), (23, vec![3, 2]));
/// ```
#[doc(alias = "b-flow", alias = "circulation", alias = "flow with lower bounds")]
#[doc(alias = "network simplex", alias = "flow with demands")]
#[derive(Clone, Debug, Default)]
pub struct BoundedNetwork {
    supplies: Vec<i128>,
    arcs: Vec<(usize, usize, RangeInclusive<i64>, i64)>,
}

/// The cheapest flow in a [`BoundedNetwork`].
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(BoundedNetwork::new(1).min_cost_flow().unwrap().cost, 0);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoundedFlow {
    /// The sum of each arc's flow times its cost.
    pub cost: i128,
    /// Each arc's flow.
    pub flows: Vec<i64>,
    /// The dual solution. An arc whose `cost + potentials[from] - potentials[to]` is positive is at
    /// its lower bound, and one for which that is negative is at its upper bound.
    pub potentials: Vec<i64>,
}

impl BoundedNetwork {
    /// With no arcs and no supplies, in O(n). Panics unless `nodes` is below 2^31.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(BoundedNetwork::new(3).min_cost_flow().is_some());
    /// ```
    #[track_caller]
    pub fn new(nodes: usize) -> BoundedNetwork {
        BoundedNetwork { supplies: vec![0; bounds::compact(nodes)], arcs: Vec::new() }
    }

    /// Makes `node` send out `amount` more than it takes in, in O(1). A demand is negative.
    ///
    /// Panics if it is past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut roads = BoundedNetwork::new(1);
    /// roads.add_supply(0, 1);
    /// assert_eq!(roads.min_cost_flow(), None);
    /// ```
    #[doc(alias = "add_demand", alias = "add_excess")]
    #[track_caller]
    pub fn add_supply(&mut self, node: usize, amount: i64) {
        let node = bounds::index(node, self.supplies.len());
        self.supplies[node] += amount as i128;
    }

    /// Adds an arc whose flow must be within `flow`, at `cost` a unit, and gives its number, in O(1).
    ///
    /// Panics if a node is past the end, if `flow` is empty, or if n times the cost's size reaches 2^60.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BoundedNetwork::new(2).add_arc(0, 1, -3..=3, -7), 0);
    /// ```
    #[doc(alias = "add_edge")]
    #[track_caller]
    pub fn add_arc(
        &mut self,
        from: usize,
        to: usize,
        flow: RangeInclusive<i64>,
        cost: i64,
    ) -> usize {
        let nodes = self.supplies.len();
        bounds::index(from.max(to), nodes);
        bounds::compact(nodes + self.arcs.len() + 1);
        assert!(!flow.is_empty(), "the lower bound must not be above the upper one");
        let longest_path = cost.unsigned_abs().saturating_mul(nodes as u64);
        assert!(longest_path < 1 << 60, "n times a cost's size must be below 2^60");
        self.arcs.push((from, to, flow, cost));
        self.arcs.len() - 1
    }

    /// The cheapest flow that keeps every bound and supply, if there is one.
    ///
    /// A step of the network simplex method takes O(n + m). Their number has no polynomial bound,
    /// but is usually a few times m. Panics if the total cost overflows.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut roads = BoundedNetwork::new(1);
    /// roads.add_arc(0, 0, 0..=4, -2);
    /// assert_eq!(roads.min_cost_flow().unwrap().cost, -8);
    /// ```
    #[doc(alias = "solve")]
    #[track_caller]
    pub fn min_cost_flow(&self) -> Option<BoundedFlow> {
        let (mut supplies, mut simplex) = (self.supplies.clone(), Simplex::default());
        for (from, to, flow, cost) in self.arcs.iter().cloned() {
            let (low, high) = (*flow.start() as i128, *flow.end() as i128);
            supplies[from] -= low;
            supplies[to] += low;
            simplex.add_arc(from, to, high - low, cost);
        }
        let potentials = simplex.solve(&supplies)?;
        let (mut total, mut flows) = (0i128, Vec::with_capacity(self.arcs.len()));
        for (number, (_, _, bounds, cost)) in self.arcs.iter().enumerate() {
            let flow = *bounds.start() as i128 + simplex.flow(number);
            total = total.checked_add(flow * *cost as i128).expect("the total cost overflows");
            flows.push(flow as i64);
        }
        Some(BoundedFlow { cost: total, flows, potentials })
    }
}
