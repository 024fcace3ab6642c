use std::collections::BTreeSet;

use ojkit::graph::{TwoSat, maximum_matching, minimum_spanning_forest};
use ojkit::prelude::*;
use ojkit::support::random::Random;

use crate::{Choices, refused};

/// Floyd and Warshall's method.
fn all_distances(nodes: usize, arcs: &[(usize, usize, u64)]) -> Vec<Vec<Option<u64>>> {
    let least = |a: Option<u64>, b| a.into_iter().chain(b).min();
    let mut table: Vec<Vec<_>> =
        (0..nodes).map(|a| (0..nodes).map(|b| (a == b).then_some(0)).collect()).collect();
    arcs.iter().for_each(|&(a, b, weight)| table[a][b] = least(table[a][b], Some(weight)));
    for (via, a, b) in
        (0..nodes.pow(3)).map(|at| (at / nodes / nodes, at / nodes % nodes, at % nodes))
    {
        table[a][b] = least(table[a][b], table[a][via].zip(table[via][b]).map(|(x, y)| x + y));
    }
    table
}

fn weighted(edges: &[(usize, usize)], mut weight: impl FnMut() -> u64) -> Vec<(usize, usize, u64)> {
    edges.iter().map(|&(a, b)| (a, b, weight())).collect()
}

fn length(path: &[usize], arcs: &[(usize, usize, u64)]) -> u64 {
    assert_eq!(BTreeSet::from_iter(path).len(), path.len());
    let lightest =
        |step: &[usize]| arcs.iter().filter(|arc| [arc.0, arc.1] == step).map(|arc| arc.2).min();
    path.windows(2).map(|step| lightest(step).unwrap()).sum()
}

#[test]
fn adjacency_lists_keep_the_order_of_the_edges() {
    let mut random = Random::new(1);
    for nodes in 0..30 {
        let edges = weighted(&random.edges(nodes, 60), || random.between(0, 9));
        let (directed, undirected) =
            (Graph::directed(nodes, &edges), Graph::undirected(nodes, &edges));
        for node in 0..directed.nodes() {
            let own = |(a, b, weight)| (a == node).then_some((b, weight));
            assert!(directed.arcs(node).eq(edges.iter().copied().filter_map(own)));
            let both_ways =
                edges.iter().flat_map(|&(a, b, weight)| [(a, b, weight), (b, a, weight)]);
            assert!(undirected.arcs(node).eq(both_ways.filter_map(own)));
        }
    }
}

#[test]
fn distances_and_paths_equal_floyd_and_warshall() {
    let mut random = Random::new(2);
    for round in 0..1500 {
        let (nodes, most) = (1 + round % 20, random.spread(0, 1 << 48));
        let edges = random.edges(nodes, 4 * nodes);
        let (arcs, steps) = (weighted(&edges, || random.between(0, most)), weighted(&edges, || 1));
        let (table, counts) = (all_distances(nodes, &arcs), all_distances(nodes, &steps));
        let (graph, sources) =
            (Graph::directed(nodes, &arcs), [random.below(nodes), random.below(nodes)]);
        let (paths, fewest) = (graph.dijkstra_from(&sources), graph.breadth_first_from(&sources));
        let signed =
            Graph::directed(nodes, &Vec::from_iter(arcs.iter().map(|&(a, b, w)| (a, b, w as i64))));
        let real = Graph::directed(
            nodes,
            &Vec::from_iter(arcs.iter().map(|&(a, b, w)| (a, b, w as f64 / 4.0))),
        );
        let (signed, real) = (signed.dijkstra(sources[0]), real.dijkstra(sources[0]));
        for node in 0..nodes {
            let nearest = |table: &[Vec<Option<u64>>]| {
                sources.iter().filter_map(|&source| table[source][node]).min()
            };
            assert_eq!(paths.distance(node), nearest(&table));
            assert_eq!(paths.path_to(node).map(|path| length(&path, &arcs)), nearest(&table));
            assert_eq!(fewest.distance(node).map(|count| count as u64), nearest(&counts));
            assert_eq!(fewest.path_to(node).map(|path| length(&path, &steps)), nearest(&counts));
            let expected = table[sources[0]][node];
            assert_eq!(signed.distance(node), expected.map(|sum| sum as i64));
            assert_eq!(real.distance(node), expected.map(|sum| sum as f64 / 4.0));
            let found = graph
                .shortest_path(sources[0], node)
                .map(|(sum, path)| (sum, length(&path, &arcs), path[0], path[path.len() - 1]));
            assert_eq!(found, expected.map(|sum| (sum, sum, sources[0], node)));
        }
    }
}

#[test]
fn a_sum_that_overflows_does_no_harm_if_there_is_a_shorter_way() {
    let graph = Graph::directed(3, &[(0, 1, 5), (1, 2, i64::MAX), (0, 2, i64::MAX - 1)]);
    assert_eq!(graph.dijkstra(0).distance(2), Some(i64::MAX - 1));
}

#[test]
fn components_and_orders_agree_with_reachability() {
    let mut random = Random::new(3);
    for round in 0..2000 {
        let nodes = round % 25;
        let edges = random.edges(nodes, 2 * nodes);
        let (graph, table) =
            (Graph::directed(nodes, &edges), all_distances(nodes, &weighted(&edges, || 1)));
        let components = graph.strong_components();
        for (a, row) in table.iter().enumerate() {
            let fellows = (0..nodes).filter(|&b| row[b].and(table[b][a]).is_some());
            assert_eq!(
                BTreeSet::from_iter(components.members(components.of(a))),
                fellows.collect()
            );
        }
        assert_eq!(
            (0..components.count()).map(|at| components.members(at).len()).sum::<usize>(),
            nodes
        );
        for (number, members) in components.all_members().iter().enumerate() {
            assert!(components.members(number).eq(members.iter().copied()));
        }
        assert!(edges.iter().all(|&(a, b)| components.of(a) <= components.of(b)));
        let order = graph.topological_order();
        assert_eq!(order.is_none(), edges.iter().any(|&(a, b)| table[b][a].is_some()));
        if let Some(order) = order {
            let place = |node| order.iter().position(|&other| other == node).unwrap();
            assert!(order.len() == nodes && edges.iter().all(|&(a, b)| place(a) < place(b)));
        }
    }
}

#[test]
fn two_sat_equals_trying_everything_and_the_atcoder_library() {
    let mut random = Random::new(4);
    for variables in (0..3000).map(|round| if round % 10 == 9 { 300 } else { round % 10 }) {
        let clauses = random.edges(2 * variables, 3 * variables);
        let (mut ours, mut theirs) = (TwoSat::new(variables), ac_library::TwoSat::new(variables));
        for &(a, b) in &clauses {
            ours.implies((a / 2, a % 2 == 0), (b / 2, b % 2 == 1));
            theirs.add_clause(a / 2, a % 2 == 1, b / 2, b % 2 == 1);
        }
        let meets = |value: &dyn Fn(usize) -> bool| {
            clauses
                .iter()
                .all(|&(a, b)| value(a / 2) == (a % 2 == 1) || value(b / 2) == (b % 2 == 1))
        };
        let found = ours.solve().map(|values| values.len() == variables && meets(&|at| values[at]));
        assert_eq!(found, theirs.satisfiable().then_some(true));
        if variables < 9 {
            assert_eq!(
                found.is_some(),
                (0..1 << variables).any(|bits| meets(&|at| bits >> at & 1 == 1))
            );
        }
    }
}

#[test]
fn a_spanning_forest_equals_relabelling_in_sorted_order() {
    let mut random = Random::new(5);
    for round in 0..600 {
        let (nodes, shift) = (round % 100, 12 + round % 52);
        let edges: Vec<_> = random
            .edges(nodes, 5 * nodes)
            .iter()
            .map(|&(a, b)| (a, b, random.signed() >> shift))
            .collect();
        let (mut order, mut labels) = (Vec::from_iter(0..edges.len()), Vec::from_iter(0..nodes));
        order.sort_by_key(|&at| edges[at].2);
        order.retain(|&at| {
            let (old, new) = (labels[edges[at].0], labels[edges[at].1]);
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            old != new
        });
        let real: Vec<_> = edges.iter().map(|&(a, b, weight)| (a, b, weight as f64)).collect();
        assert_eq!(minimum_spanning_forest(nodes, &real).1, order);
        assert_eq!(
            minimum_spanning_forest(nodes, &edges),
            (order.iter().map(|&at| edges[at].2).sum(), order)
        );
    }
    assert_eq!(minimum_spanning_forest(3, &[(0, 1, i64::MAX), (1, 2, i64::MIN)]), (-1, vec![1, 0]));
}

#[test]
fn a_matching_is_as_large_as_kuhn_s() {
    fn seat(node: usize, graph: &Graph, owners: &mut [Option<usize>], seen: &mut [bool]) -> bool {
        graph.neighbors(node).any(|other| {
            let is_had = !std::mem::replace(&mut seen[other], true)
                && owners[other].is_none_or(|owner| seat(owner, graph, owners, seen));
            is_had && {
                owners[other] = Some(node);
                true
            }
        })
    }
    let mut random = Random::new(6);
    for round in 0..3000 {
        let most = if round % 20 == 0 { 600 } else { 25 };
        let (left, right) = (random.below(most), random.below(most));
        let mut edges = random.edges(left.max(right), 5 * most);
        edges.retain(|&(a, b)| a < left && b < right);
        let (graph, mut owners) = (Graph::directed(most, &edges), vec![None; right]);
        let size = (0..left)
            .filter(|&node| seat(node, &graph, &mut owners, &mut vec![false; right]))
            .count();
        let pairs = maximum_matching(left, right, &edges);
        assert!(
            pairs.is_sorted_by(|a, b| a.0 < b.0) && pairs.iter().all(|pair| edges.contains(pair))
        );
        assert_eq!(
            (pairs.len(), BTreeSet::from_iter(pairs.iter().map(|pair| pair.1)).len()),
            (size, size)
        );
    }
}

/// Each repeat would scan the hub's arcs again, and take hours.
#[test]
fn a_source_that_is_repeated_is_searched_once() {
    let (arcs, sources) =
        (Vec::from_iter((1..1_000_000).map(|leaf| (0, leaf, 2u8))), vec![0; 1_000_000]);
    let star = Graph::directed(1_000_000, &arcs);
    assert_eq!(star.breadth_first_from(&sources).distances().flatten().sum::<usize>(), 999_999);
    assert_eq!(star.dijkstra_from(&sources).distance(9), Some(2));
}

#[test]
fn a_graph_is_built_an_edge_at_a_time_or_from_lists() {
    let mut random = Random::new(7);
    for nodes in 0..40 {
        let (mut plain, mut heavy) = (Graph::builder(nodes), Graph::builder(nodes));
        let mut lists = vec![Vec::new(); nodes];
        for (weight, (a, b)) in random.edges(nodes, 400).into_iter().enumerate() {
            lists[a].push((b, weight));
            if random.below(2) == 0 {
                plain.add_arc(a, b);
                heavy.add_weighted_arc(a, b, weight);
            } else {
                plain.add_edge(a, b);
                heavy.add_weighted_edge(a, b, weight);
                lists[b].push((a, weight));
            }
        }
        let (graph, reversed) = (heavy.build(), heavy.build().reversed());
        for (node, list) in lists.iter().enumerate() {
            assert_eq!((&Vec::from_iter(graph.arcs(node)), graph.degree(node)), (list, list.len()));
            let arcs = (0..nodes).flat_map(|from| lists[from].iter().map(move |&arc| (from, arc)));
            let inward = arcs.filter(|(_, arc)| arc.0 == node).map(|(from, arc)| (from, arc.1));
            let mut inward = Vec::from_iter(inward);
            inward.sort_by_key(|&(_, edge_number)| edge_number);
            assert!(reversed.arcs(node).eq(inward));
        }
        let bare: Vec<Vec<usize>> =
            lists.iter().map(|list| list.iter().map(|arc| arc.0).collect()).collect();
        assert_eq!(
            (Graph::from_adjacency(&lists), Graph::from_adjacency(&bare)),
            (graph, plain.build())
        );
        assert_eq!((plain.add_node(), plain.build().len()), (nodes, nodes + 1));
    }
    refused("not in 0..2", || Graph::builder(2).add_edge(0, 2));
    refused("not in 0..2", || Graph::builder(2).add_weighted_arc(2, 0, 1));
    refused("not in 0..1", || Graph::from_adjacency(&[vec![1]]));
    refused("not in 0..0", || Graph::<()>::default().degree(0));
}

#[test]
fn debug_shows_values() {
    let graph = Graph::directed(2, &[(1, 0, 5)]);
    assert_eq!(format!("{graph:?} {:?}", graph.strong_components()), "{0: [], 1: [(0, 5)]} [1, 0]");
    let mut formula = TwoSat::new(2);
    formula.either((0, true), (1, false));
    assert_eq!(format!("{formula:?}"), "[[(0, true), (1, false)]]");
}
