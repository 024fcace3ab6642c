//! Matchings, arborescences, bounded flows and independent sets, against trying every choice.

use ojkit::contest::*;
use ojkit::support::random::Random;

use crate::models::subsets;
use crate::{Choices, refused};

/// Either so small that ties are usual, or up to the limit of 2^60.
fn any_weight(random: &mut Random, round: usize) -> i64 {
    if round.is_multiple_of(2) { random.signed() % 4 } else { random.signed() / 9 }
}

#[test]
fn an_assignment_is_as_cheap_as_any_permutation() {
    let mut random = Random::new(1);
    for round in 0..1500 {
        let columns = random.below(7);
        let rows = columns - random.spread(0, columns as u64) as usize;
        let row = |_| Vec::from_iter((0..columns).map(|_| any_weight(&mut random, round)));
        let costs = Vec::from_iter((0..rows).map(row));
        let total =
            |chosen: &[usize]| costs.iter().zip(chosen).map(|(row, &at)| row[at]).sum::<i64>();
        let mut order = Vec::from_iter(0..columns);
        let mut least = total(&order);
        while order.next_permutation() {
            least = least.min(total(&order));
        }
        let (cost, chosen) = assignment(&costs);
        assert_eq!((cost, total(&chosen), Coordinates::new(&chosen).len()), (least, least, rows));
        if round % 2 == 0 {
            let recast = |row: &Vec<i64>| Vec::from_iter(row.iter().map(|&cost| (cost + 3) as u8));
            let unsigned = Vec::from_iter(costs.iter().map(recast));
            assert_eq!(assignment(&unsigned).0 as i64, least + 3 * rows as i64);
        }
    }
    assert_eq!(assignment(&[[0.5, 0.25], [1.5, 4.0]]), (1.75, vec![1, 0]));
}

#[test]
fn a_general_matching_is_as_large_as_any() {
    let mut random = Random::new(2);
    for nodes in (0..15).cycle().take(3000) {
        let edges = random.edges(nodes, 2 * nodes);
        // The largest matching within each set of nodes.
        let mut most = vec![0; 1 << nodes];
        for set in 1..most.len() {
            let lowest = set & set.wrapping_neg();
            let pairs = edges.iter().map(|&(a, b)| 1usize << a ^ 1 << b);
            let usable = pairs.filter(|pair| pair & lowest != 0 && pair & set == *pair);
            most[set] =
                usable.map(|pair| most[set ^ pair] + 1).fold(most[set ^ lowest], usize::max);
        }
        let chosen = Graph::undirected(nodes, &edges).general_matching();
        let ends = Coordinates::from_iter(chosen.iter().flat_map(|&at| [edges[at].0, edges[at].1]));
        assert_eq!(
            (chosen.len(), ends.len()),
            (most[most.len() - 1], 2 * chosen.len()),
            "{edges:?}"
        );
    }
}

#[test]
fn a_hidden_perfect_matching_is_found_among_many_blossoms() {
    let mut rng = Rng::new(3);
    for pairs in (1..300).step_by(3) {
        let names = rng.permutation(2 * pairs);
        let mut edges = rng.graph(2 * pairs, (2 * pairs).min(pairs * pairs));
        edges.extend(names.chunks(2).map(|pair| (pair[0], pair[1])));
        assert_eq!(Graph::undirected(2 * pairs, &edges).general_matching().len(), pairs);
    }
}

#[test]
fn an_arborescence_is_as_light_as_any() {
    let mut random = Random::new(4);
    for (round, nodes) in (1..7).cycle().take(1500).enumerate() {
        let (ends, root) = (random.edges(nodes, 12), random.below(nodes));
        let arcs =
            Vec::from_iter(ends.iter().map(|&(a, b)| (a, b, any_weight(&mut random, round / 6))));
        let weight = |chosen: &[(usize, usize, i64)]| {
            let reaches = || {
                Graph::directed(nodes, chosen).breadth_first(root).distances().all(|d| d.is_some())
            };
            (chosen.len() + 1 == nodes && reaches())
                .then(|| chosen.iter().map(|arc| arc.2).sum::<i64>())
        };
        let least = subsets(&arcs).filter_map(|chosen| weight(&chosen)).min();
        let found = Graph::directed(nodes, &arcs).min_arborescence(root);
        assert_eq!(found.as_ref().map(|found| found.0), least);
        if let Some((_, numbers)) = found {
            assert_eq!(weight(&Vec::from_iter(numbers.iter().map(|&at| arcs[at]))), least);
            assert!(
                numbers.iter().map(|&at| arcs[at].1).eq((0..nodes).filter(|&node| node != root))
            );
        }
    }
}

/// The potentials prove that a flow is cheapest. That there is none is held to `max_flow`.
#[test]
fn a_bounded_flow_keeps_its_bounds_and_has_its_proof() {
    let (mut random, mut feasible) = (Random::new(5), 0);
    for (round, nodes) in (0..9).cycle().take(3000).chain([60; 20]).enumerate() {
        let most = [3, 50, 1 << 50][round % 7 % 3];
        let (mut network, mut arcs, mut supplies) =
            (BoundedNetwork::new(nodes), Vec::new(), vec![0; nodes]);
        for (from, to) in random.edges(nodes, 5 * nodes) {
            let [low, hidden, high] = [(); 3].map(|()| random.signed() % most).sorted()[..] else {
                unreachable!()
            };
            let (hidden, cost) = (hidden + (random.below(4) == 0) as i64, random.signed() % most);
            (supplies[from], supplies[to]) = (
                supplies[from] + hidden * (from != to) as i64,
                supplies[to] - hidden * (from != to) as i64,
            );
            assert_eq!(network.add_arc(from, to, low..=high, cost), arcs.len());
            arcs.push((from, to, low, high, cost));
        }
        if nodes > 0 && random.below(20) == 0 {
            supplies[0] += 1;
        }
        (0..nodes).for_each(|node| network.add_supply(node, supplies[node]));

        let (mut plain, mut left) = (FlowNetwork::new(nodes + 2), supplies.clone());
        for &(from, to, low, high, _) in &arcs {
            plain.add_arc(from, to, high - low);
            left[from] -= low;
            left[to] += low;
        }
        for (node, &supply) in left.iter().enumerate() {
            plain.add_arc(nodes, node, supply.max(0));
            plain.add_arc(node, nodes + 1, (-supply).max(0));
        }
        let has_flow =
            2 * plain.max_flow(nodes, nodes + 1) == left.iter().map(|supply| supply.abs()).sum();
        let best = network.min_cost_flow();
        assert_eq!(best.is_some(), has_flow);
        let Some(best) = best else { continue };
        let mut total = 0;
        for (&(from, to, low, high, cost), &flow) in arcs.iter().zip(&best.flows) {
            let reduced = cost + best.potentials[from] - best.potentials[to];
            assert!(low <= flow && flow <= high);
            assert!((flow == low || reduced <= 0) && (flow == high || reduced >= 0));
            supplies[from] -= flow;
            supplies[to] += flow;
            total += flow as i128 * cost as i128;
        }
        assert_eq!((best.cost, supplies), (total, vec![0; nodes]));
        feasible += 1;
    }
    assert!((1000..2900).contains(&feasible), "{feasible}");
}

#[test]
fn a_bounded_flow_may_use_the_whole_of_an_i64() {
    let (mut network, cost) = (BoundedNetwork::new(2), (1 << 59) - 1);
    network.add_arc(0, 1, i64::MIN..=i64::MAX, -cost);
    network.add_arc(1, 0, i64::MIN..=i64::MAX, -cost);
    assert_eq!(network.min_cost_flow().unwrap().cost, -2 * cost as i128 * i64::MAX as i128);
}

#[test]
fn triangles_cliques_and_independent_sets_equal_trying_every_set() {
    let mut random = Random::new(6);
    for nodes in (0..11).cycle().take(700) {
        let edges = random.edges(nodes, nodes * nodes);
        let (graph, all) = (Graph::undirected(nodes, &edges), Vec::from_iter(0..nodes));
        let are_joined = |a: usize, b: usize| graph.neighbors(a).any(|next| next == b);
        let is_clique =
            |set: &Vec<usize>| set.iter().all(|&a| set.iter().all(|&b| a == b || are_joined(a, b)));
        let is_independent =
            |set: &Vec<usize>| set.iter().all(|&a| set.iter().all(|&b| !are_joined(a, b)));
        let (cliques, mut triangles) =
            (Vec::from_iter(subsets(&all).filter(is_clique)), Vec::new());
        graph.for_each_triangle(|a, b, c| triangles.push([a, b, c].sorted()));
        assert_eq!(
            triangles.sorted(),
            Vec::from_iter(cliques.iter().filter(|set| set.len() == 3).cloned()).sorted()
        );
        let (clique, independent) = (graph.max_clique(), graph.max_independent_set());
        assert!(is_clique(&clique) && is_independent(&independent));
        assert_eq!(Some(clique.len()), cliques.iter().map(Vec::len).max());
        assert_eq!(
            Some(independent.len()),
            subsets(&all).filter(is_independent).map(|set| set.len()).max()
        );
    }
    let ring = Vec::from_iter((0..128).map(|node| (node, (node + 1) % 128)));
    assert_eq!(Graph::undirected(128, &ring).max_independent_set().len(), 64);
}

#[test]
fn misuse_is_refused() {
    refused("a column for each row", || assignment(&[[1], [2]]));
    refused("one length", || assignment(&[vec![1, 2], vec![1]]));
    refused("2^60", || assignment(&[[1i64 << 61]]));
    assert_eq!(assignment(&[[(1u64 << 60) - 1]]).0, (1 << 60) - 1);
    refused("2^60", || assignment(&[[f64::NAN]]));
    refused("overflows", || assignment(&[[1i64 << 59; 16]; 16]));
    let arcs = Graph::directed(3, &[(0, 1, i64::MIN)]);
    refused("2^60", || arcs.min_arborescence(0));
    refused("is not in 0..3", || Graph::directed(3, &[(0, 1, 1)]).min_arborescence(3));
    refused("`undirected`", || arcs.general_matching());
    refused("`undirected`", || arcs.for_each_triangle(|_, _, _| {}));
    refused("128 nodes", || Graph::undirected(129, &[(0, 1)]).max_clique());
    let mut network = BoundedNetwork::new(3);
    refused("is not in 0..3", || network.add_arc(3, 0, 0..=1, 1));
    refused("is not in 0..3", || network.add_supply(3, 1));
    refused("lower bound", || network.add_arc(0, 1, std::ops::RangeInclusive::new(1, 0), 1));
    refused("2^60", || network.add_arc(0, 1, 0..=1, 1 << 59));
}
