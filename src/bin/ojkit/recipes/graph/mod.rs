mod checkers;
mod plain;
mod slow;

use std::collections::BTreeSet;

use super::layout::{line, lines, row, with_queries};
use super::{Draw, E9, Recipe};

const MOST: u64 = 500_000;

pub(super) const RECIPES: &[Recipe] = &[
    Recipe {
        name: "yosupo-shortest-path",
        generate: routes,
        worst: |draw| {
            // One long path in no order misses the cache at every step, and is printed whole.
            let nodes = draw.scaled(MOST);
            let order = draw.shuffled(nodes);
            let arcs = draw.shuffled(nodes - 1).into_iter().map(|at| &order[at as usize..]);
            line([nodes, nodes - 1, order[0], order[order.len() - 1]])
                + &lines(arcs.map(|ends| row([ends[0], ends[1], draw.uniform(0, E9)])))
        },
        answer: slow::shortest_path,
        checker: Some(checkers::shortest_path),
    },
    Recipe {
        name: "yosupo-scc",
        generate: arcs,
        worst: |draw| arcs(draw.at_most()),
        answer: slow::components,
        checker: Some(checkers::components),
    },
    Recipe {
        name: "yosupo-two-sat",
        generate: formula,
        worst: |draw| formula(draw.at_most()),
        answer: slow::two_sat,
        checker: Some(checkers::two_sat),
    },
    Recipe {
        name: "yosupo-minimum-spanning-tree",
        generate: connected_graph,
        worst: |draw| connected_graph(draw.at_most()),
        answer: slow::spanning_tree,
        checker: Some(checkers::spanning_tree),
    },
    Recipe {
        name: "yosupo-bipartitematching",
        generate: two_sides,
        worst: |draw| two_sides(draw.at_most()),
        answer: slow::matching,
        checker: Some(checkers::matching),
    },
    Recipe {
        name: "yosupo-lca",
        generate: ancestor_queries,
        worst: |draw| ancestor_queries(draw.at_most()),
        answer: slow::ancestors,
        checker: None,
    },
    Recipe {
        name: "yosupo-vertex-add-path-sum",
        generate: path_queries,
        worst: |draw| path_queries(draw.at_most()),
        answer: slow::path_sums,
        checker: None,
    },
    Recipe {
        name: "cses-1694",
        generate: network,
        worst: |draw| with_queries(500, String::new(), ladder(|| row([draw.uniform(E9 / 2, E9)]))),
        answer: slow::max_flow,
        checker: None,
    },
    Recipe {
        name: "cses-2121",
        generate: deliveries,
        worst: |draw| {
            let arcs = ladder(|| row([draw.uniform(50, 60), draw.uniform(1, 1000)]));
            line([500, arcs.len(), 100]) + &lines(arcs)
        },
        answer: slow::min_cost,
        checker: None,
    },
];

fn pair(draw: &mut Draw, nodes: u64) -> [u64; 2] {
    [draw.uniform(0, nodes - 1), draw.uniform(0, nodes - 1)]
}

/// Two different nodes.
fn distinct(draw: &mut Draw, nodes: u64) -> [u64; 2] {
    let first = draw.uniform(0, nodes - 1);
    [first, (first + draw.uniform(1, nodes - 1)) % nodes]
}

fn without_repeats(mut pairs: Vec<[u64; 2]>) -> Vec<[u64; 2]> {
    let mut seen = BTreeSet::new();
    pairs.retain(|&pair| seen.insert(pair));
    pairs
}

fn routes(draw: &mut Draw) -> String {
    let nodes = draw.size(2, MOST);
    let [source, target] = distinct(draw, nodes);
    let arcs = without_repeats(draw.many(MOST, |draw| distinct(draw, nodes)));
    line([nodes, arcs.len() as u64, source, target])
        + &lines(arcs.iter().map(|&[a, b]| row([a, b, draw.value(0, E9)])))
}

fn arcs(draw: &mut Draw) -> String {
    let nodes = draw.size(1, MOST);
    with_queries(nodes, String::new(), draw.many(MOST, |draw| row(pair(draw, nodes))))
}

fn formula(draw: &mut Draw) -> String {
    let variables = draw.size(1, MOST);
    let literal = |draw: &mut Draw| draw.uniform(1, variables) as i64 * draw.sign();
    let clauses = draw.many(MOST, |draw| row([literal(draw), literal(draw), 0]));
    format!("p cnf {variables} {}\n{}", clauses.len(), lines(clauses))
}

/// The parents of nodes 1, 2 and so on. The less far back they may be, the deeper the tree.
fn parents(draw: &mut Draw, nodes: u64) -> Vec<u64> {
    let reach = draw.size(1, nodes);
    (1..nodes).map(|node| node - draw.uniform(1, node.min(reach))).collect()
}

/// A tree's edges, with nodes and edges in any order.
fn tree(draw: &mut Draw, nodes: u64) -> Vec<[u64; 2]> {
    let (parents, names) = (parents(draw, nodes), draw.shuffled(nodes));
    let edge = |at: u64| [names[parents[at as usize] as usize], names[at as usize + 1]];
    draw.shuffled(nodes - 1).into_iter().map(edge).collect()
}

fn connected_graph(draw: &mut Draw) -> String {
    let nodes = draw.size(1, MOST);
    let mut edges = tree(draw, nodes);
    edges.extend(&draw.many(MOST + 2 - nodes.min(MOST), |draw| pair(draw, nodes))[1..]);
    with_queries(
        nodes,
        String::new(),
        edges.iter().map(|&[a, b]| row([a, b, draw.value(0, E9)])).collect(),
    )
}

fn two_sides(draw: &mut Draw) -> String {
    let (left, right) = (draw.size(1, 100_000), draw.size(1, 100_000));
    let edges = without_repeats(
        draw.many(200_000, |draw| [draw.uniform(0, left - 1), draw.uniform(0, right - 1)]),
    );
    line([left, right, edges.len() as u64]) + &lines(edges.into_iter().map(row))
}

fn ancestor_queries(draw: &mut Draw) -> String {
    let nodes = draw.size(2, MOST);
    let parents = line(parents(draw, nodes));
    with_queries(nodes, parents, draw.many(MOST, |draw| row(draw.range(nodes - 1))))
}

fn path_queries(draw: &mut Draw) -> String {
    let nodes = draw.size(1, MOST);
    let values = line((0..nodes).map(|_| draw.value(0, E9)));
    let edges = lines(tree(draw, nodes).into_iter().map(row));
    let query = |draw: &mut Draw| match draw.uniform(0, 1) {
        0 => row([0, draw.uniform(0, nodes - 1), draw.value(0, E9)]),
        _ => format!("1 {}", row(pair(draw, nodes))),
    };
    with_queries(nodes, values + &edges, draw.many(MOST, query))
}

/// Up to 1000 arcs between nodes that count from 1, each with what `more` adds. Arcs mostly lead
/// a little forward, so that the last node can be reached.
fn forward_arcs(draw: &mut Draw, nodes: u64, more: impl Fn(&mut Draw) -> String) -> Vec<String> {
    draw.many(1000, |draw| {
        let from = draw.uniform(0, nodes - 1);
        let step =
            if draw.uniform(0, 3) == 3 { draw.uniform(0, nodes) } else { draw.uniform(1, 3) };
        format!("{} {} {}", from + 1, (from + step) % nodes + 1, more(draw))
    })
}

fn network(draw: &mut Draw) -> String {
    let nodes = draw.size(2, 500);
    with_queries(nodes, String::new(), forward_arcs(draw, nodes, |draw| row([draw.value(1, E9)])))
}

fn deliveries(draw: &mut Draw) -> String {
    let (nodes, parcels) = (draw.size(2, 500), draw.size(1, 100));
    let arcs = forward_arcs(draw, nodes, |draw| row([draw.value(1, parcels), draw.value(1, 1000)]));
    line([nodes, arcs.len() as u64, parcels]) + &lines(arcs)
}

/// 500 nodes in 250 layers of two, which make long paths, and many of them.
fn ladder(mut more: impl FnMut() -> String) -> Vec<String> {
    let rungs = (1..249).flat_map(|layer| {
        [(0, 2), (0, 3), (1, 2), (1, 3)].map(|(a, b)| (2 * layer + a, 2 * layer + b))
    });
    let arcs = [(1, 2), (1, 3), (498, 500), (499, 500)].into_iter().chain(rungs);
    arcs.map(|(from, to)| format!("{from} {to} {}", more())).collect()
}
