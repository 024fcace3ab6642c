//! Textbook searches on lists of lists, for slow answers and checkers.

use std::collections::{BTreeSet, VecDeque};

pub(super) type Lists = Vec<Vec<usize>>;

pub(super) fn lists(nodes: usize, arcs: impl IntoIterator<Item = (usize, usize)>) -> Lists {
    let mut lists = vec![Vec::new(); nodes];
    arcs.into_iter().for_each(|(from, to)| lists[from].push(to));
    lists
}

/// For each node that a breadth-first search reaches, the one before it. A source has itself.
pub(super) fn search(
    lists: &Lists,
    sources: impl IntoIterator<Item = usize>,
) -> Vec<Option<usize>> {
    let mut queue: VecDeque<_> = sources.into_iter().map(|source| (source, source)).collect();
    let mut previous = vec![None; lists.len()];
    while let Some((from, node)) = queue.pop_front() {
        if previous[node].is_none() {
            previous[node] = Some(from);
            queue.extend(lists[node].iter().map(|&next| (node, next)));
        }
    }
    previous
}

/// From `node` back to the source of its search.
pub(super) fn way_back(previous: &[Option<usize>], node: usize) -> Vec<usize> {
    std::iter::successors(Some(node), |&node| previous[node].filter(|&from| from != node)).collect()
}

/// Dijkstra's method.
pub(super) fn distance(
    nodes: usize,
    arcs: &[(usize, usize, u64)],
    source: usize,
    target: usize,
) -> Option<u64> {
    let leaving = lists(nodes, arcs.iter().map(|arc| arc.0).zip(0..));
    let (mut offers, mut is_settled) = (BTreeSet::from([(0, source)]), vec![false; nodes]);
    loop {
        let (distance, node) = offers.pop_first()?;
        if node == target {
            return Some(distance);
        } else if !std::mem::replace(&mut is_settled[node], true) {
            offers.extend(leaving[node].iter().map(|&arc| (distance + arcs[arc].2, arcs[arc].1)));
        }
    }
}

/// Prim's method: the edges of a lightest tree of all that node 0 reaches.
pub(super) fn lightest_tree(nodes: usize, edges: &[(usize, usize, u64)]) -> Vec<usize> {
    let ends = edges.iter().zip(0..).flat_map(|(edge, index)| [(edge.0, index), (edge.1, index)]);
    let (touching, mut is_in, mut tree) = (lists(nodes, ends), vec![false; nodes], Vec::new());
    let mut offers = BTreeSet::from([(0, None, 0)]);
    while let Some((_, edge, node)) = offers.pop_first() {
        if !std::mem::replace(&mut is_in[node], true) {
            tree.extend(edge);
            let offer = |&at: &usize| (edges[at].2, Some(at), edges[at].0 + edges[at].1 - node);
            offers.extend(touching[node].iter().map(offer));
        }
    }
    tree
}

/// Kosaraju's method: for each node, the number of its strong component, in topological order.
pub(super) fn components(nodes: usize, arcs: &[(usize, usize)]) -> Vec<usize> {
    let (mut untried, mut finished) = (lists(nodes, arcs.iter().copied()), Vec::new());
    let (mut is_seen, mut stack) = (vec![false; nodes], Vec::new());
    for root in 0..nodes {
        stack.extend((!std::mem::replace(&mut is_seen[root], true)).then_some(root));
        while let Some(&node) = stack.last() {
            match untried[node].pop() {
                Some(next) => {
                    stack.extend((!std::mem::replace(&mut is_seen[next], true)).then_some(next))
                }
                None => finished.extend(stack.pop()),
            }
        }
    }
    let (entering, mut numbers) =
        (lists(nodes, arcs.iter().map(|&(a, b)| (b, a))), vec![None; nodes]);
    let mut count = 0;
    for root in finished.into_iter().rev() {
        count += usize::from(numbers[root].is_none());
        stack.push(root);
        while let Some(node) = stack.pop() {
            if numbers[node].is_none() {
                numbers[node] = Some(count - 1);
                stack.extend(&entering[node]);
            }
        }
    }
    numbers.into_iter().flatten().collect()
}

/// A literal is twice its variable, plus its value.
pub(super) fn satisfy(variables: usize, clauses: &[(usize, usize)]) -> Option<Vec<bool>> {
    let arcs: Vec<_> = clauses.iter().flat_map(|&(a, b)| [(a ^ 1, b), (b ^ 1, a)]).collect();
    let numbers = components(2 * variables, &arcs);
    numbers.chunks(2).map(|pair| (pair[0] != pair[1]).then_some(pair[1] > pair[0])).collect()
}

/// A path that would make `pairs` one longer, from its right end back. Right nodes follow the left.
pub(super) fn augmenting_path(
    (left, right): (usize, usize),
    edges: &[(usize, usize)],
    pairs: &BTreeSet<(usize, usize)>,
) -> Option<Vec<usize>> {
    let mut is_free = vec![true; left + right];
    pairs.iter().for_each(|&(a, b)| (is_free[a], is_free[left + b]) = (false, false));
    let arc = |&(a, b): &(usize, usize)| {
        if pairs.contains(&(a, b)) { (left + b, a) } else { (a, left + b) }
    };
    let previous =
        search(&lists(left + right, edges.iter().map(arc)), (0..left).filter(|&a| is_free[a]));
    let end = (left..left + right).find(|&b| is_free[b] && previous[b].is_some())?;
    Some(way_back(&previous, end))
}
