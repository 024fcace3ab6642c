//! A tree laid out in a row, with no search and no adjacency lists.
//!
//! Keep for each node the number of its neighbours and their exclusive or. For a leaf that is the
//! one neighbour itself: its parent. Pluck it, and its parent may be a leaf in turn. That gives
//! every subtree's size from the bottom up. Then from the top down each node takes the first place
//! of its subtree's range, and its largest child the next.

use crate::graph::NONE;

/// What is kept for each place in the row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) node: u32,
    pub(super) depth: u32,
    /// The place after its subtree.
    pub(super) end: u32,
    /// The first place of its chain of largest children.
    pub(super) top: u32,
}

pub(super) struct Layout {
    pub(super) position_of: Vec<u32>,
    pub(super) places: Vec<Place>,
    /// The position of the parent of each place; the root has its own.
    pub(super) above: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Growing {
    /// In the end, the parent alone.
    neighbors: u32,
    degree: u32,
    size: u32,
    largest_child: u32,
}

/// `None` unless the `nodes - 1` edges make a tree.
pub(super) fn lay_out(
    nodes: usize,
    edges: impl Iterator<Item = (usize, usize)>,
    root: usize,
) -> Option<Layout> {
    let mut tree = vec![Growing { neighbors: 0, degree: 0, size: 1, largest_child: 0 }; nodes];
    for (a, b) in edges {
        for (end, other) in [(a, b), (b, a)] {
            tree[end].neighbors ^= other as u32;
            tree[end].degree += 1;
        }
    }
    tree[root].degree = NONE;
    // Each plucked node, with its parent, its size, and the size of its largest child.
    let mut plucked = Vec::with_capacity(nodes);
    for first in (0..nodes).rev() {
        let mut node = first;
        while node >= first && tree[node].degree == 1 {
            let Growing { neighbors: parent, size, largest_child, .. } = tree[node];
            plucked.push([node as u32, parent, size, largest_child]);
            tree[node].degree = 0;
            let grown = &mut tree[parent as usize];
            *grown = Growing {
                neighbors: grown.neighbors ^ node as u32,
                degree: grown.degree - 1,
                size: grown.size + size,
                largest_child: grown.largest_child.max(size),
            };
            node = parent as usize;
        }
    }
    (plucked.len() + 1 == nodes).then(|| place(&plucked, root, tree[root].largest_child))
}

fn place(plucked: &[[u32; 4]], root: usize, largest_child: u32) -> Layout {
    let nodes = plucked.len() + 1;
    let (mut position_of, mut above) = (vec![0; nodes], vec![0; nodes]);
    let mut places = vec![Place { node: root as u32, depth: 0, end: nodes as u32, top: 0 }; nodes];
    // The size of the child that is still to come next, and where the other children go.
    let mut awaited = vec![(largest_child, 1 + largest_child); nodes];
    for &[node, parent, size, largest_child] in plucked.iter().rev() {
        let up = position_of[parent as usize];
        let (parent, (next_size, free)) = (places[up as usize], awaited[up as usize]);
        let (at, top) = if size == next_size { (up + 1, parent.top) } else { (free, free) };
        awaited[up as usize] = if size == next_size { (0, free) } else { (next_size, free + size) };
        awaited[at as usize] = (largest_child, at + 1 + largest_child);
        places[at as usize] = Place { node, depth: parent.depth + 1, end: at + size, top };
        above[at as usize] = up;
        position_of[node as usize] = at;
    }
    Layout { position_of, places, above }
}
