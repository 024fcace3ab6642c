//! A path of a million nodes, on a stack of one megabyte.

use ojkit::contest::*;

const NODES: usize = 1_000_000;
const LAST: usize = NODES - 1;

fn on_a_path(test: impl FnOnce(Vec<(usize, usize, i64)>) + Send + 'static) {
    let path = (0..LAST).map(|node| (node, node + 1, 1)).collect();
    std::thread::Builder::new().stack_size(1 << 20).spawn(|| test(path)).unwrap().join().unwrap();
}

#[test]
fn searches_do_not_recurse() {
    on_a_path(|mut path| {
        let graph = Graph::directed(NODES, &path);
        assert_eq!(graph.breadth_first(0).path_to(LAST).unwrap().len(), NODES);
        assert_eq!(graph.dijkstra(0).distance(LAST), Some(LAST as i64));
        assert_eq!(graph.topological_order().unwrap()[LAST], LAST);
        assert_eq!(graph.strong_components().count(), NODES);
        let mut formula = TwoSat::new(NODES);
        path.iter().for_each(|&(a, b, _)| formula.implies((a, true), (b, true)));
        formula.either((0, true), (0, true));
        assert!(formula.solve().unwrap()[LAST]);
        path.push((LAST, 0, 1));
        assert_eq!(Graph::directed(NODES, &path).strong_components().count(), 1);
    });
}

#[test]
fn trees_and_texts_do_not_recurse() {
    on_a_path(|path| {
        let tree = Tree::from_edges(NODES, &path, LAST);
        assert_eq!((tree.lca(0, 5), tree.depth(0), tree.path(0, LAST).count()), (5, LAST, 1));
        assert_eq!(minimum_spanning_forest(NODES, &path).0, LAST as i64);
        let ruler: Vec<u8> = (1..=NODES).map(|at| at.trailing_zeros() as u8).collect();
        assert_eq!(ojkit::text::suffix_array(&ruler).len(), NODES);
    });
}

#[test]
fn flows_and_matchings_do_not_recurse() {
    on_a_path(|path| {
        let (mut pipes, mut routes) = (FlowNetwork::new(NODES), CostNetwork::new(NODES));
        for &(a, b, _) in &path {
            pipes.add_arc(a, b, 3);
            routes.add_arc(a, b, 3, 1);
        }
        assert_eq!((pipes.max_flow(0, LAST), routes.send(0, LAST, 2)), (3, (2, 2 * LAST as i64)));
        let zigzag: Vec<_> =
            path.iter().flat_map(|&(a, b, _)| [(a, a), (a, b)]).chain([(LAST, 0)]).collect();
        assert_eq!(maximum_matching(NODES, NODES, &zigzag).len(), NODES);
    });
}

#[test]
fn negative_distances_successors_and_tries_do_not_recurse() {
    on_a_path(|mut path| {
        assert_eq!(Graph::directed(NODES, &path).zero_one_bfs(0).distance(LAST), Some(LAST as i64));
        let paths = Graph::directed(NODES, &path).bellman_ford(0);
        assert_eq!(paths.path_to(LAST).unwrap().len(), NODES);
        path.push((LAST, 0, -(NODES as i64)));
        assert!(Graph::directed(NODES, &path).bellman_ford(0).is_unbounded(LAST));
        assert_eq!(Graph::directed(NODES, &path).negative_cycle().unwrap().len(), NODES);
        let line: SuccessorGraph = (0..NODES).map(|node| node.saturating_sub(1)).collect();
        assert_eq!(line.distance(LAST, 1), Some(LAST - 1));
        let trie = ojkit::text::Trie::from_iter([vec![b'a'; NODES]]);
        assert_eq!(trie.iter().next().unwrap().len(), NODES);
    });
}

#[test]
fn cycles_lowlink_and_spanning_searches_do_not_recurse() {
    on_a_path(|mut path| {
        assert_eq!(Graph::undirected(NODES, &path).bridges().len(), LAST);
        assert_eq!(Graph::undirected(NODES, &path).cut_nodes().len(), NODES - 2);
        path.push((LAST, 1, 0));
        let (arcs, edges) = (Graph::directed(NODES, &path), Graph::undirected(NODES, &path));
        assert_eq!(arcs.find_cycle().unwrap().edges.len(), LAST);
        assert_eq!(edges.euler_trail().unwrap().edges.len(), NODES);
        assert_eq!(arcs.dominators(0)[LAST], Some(LAST - 1));
        assert_eq!(arcs.min_arborescence(0).unwrap().0, LAST as i64);
        path.rotate_left(1);
        assert_eq!(Graph::undirected(NODES, &path).general_matching().len(), NODES / 2);
    });
}

#[test]
fn folds_on_trees_and_sequences_do_not_recurse() {
    on_a_path(|path| {
        let (graph, tree) = (Graph::undirected(NODES, &path), Tree::from_edges(NODES, &path, 0));
        assert_eq!(graph.diameter().0, LAST as i64);
        assert_eq!(
            graph.reroot(Max, |depth: i64, _| depth.max(0), |depth, _| depth + 1)[0],
            LAST as i64
        );
        assert!([NODES / 2 - 1, NODES / 2].contains(&graph.centroid_tree().root()));
        assert_eq!(TreeClasses::new().rooted(&tree), LAST);
        let (mut forest, mut rope) = (LinkCutTree::with(vec![1; NODES], Sum), Rope::with([1], Sum));
        for &(a, b, _) in &path {
            forest.link(b, a);
            rope.push(1);
        }
        assert_eq!((forest.fold_path(0, LAST), rope.to_vec().len()), (Some(NODES), NODES));
        let word = vec![b'a'; NODES];
        assert_eq!(SuffixAutomaton::new(&word).occurrences()[1], NODES);
        assert_eq!(AhoCorasick::new([&word]).count_in(&word), [1]);
    });
}
