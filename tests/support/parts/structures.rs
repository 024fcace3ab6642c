//! Reaches what no problem does of the range structures and the lists.

use ojkit::algebra::Group;
use ojkit::contest::*;

pub fn reach(_: &mut Input, output: &mut Output) -> io::Result {
    let mut beats: SegmentTreeBeats = (1..4).collect();
    beats.assign(..1, 2);
    output.line((beats.min(..), beats.max(..), format!("{:?}", beats)));
    let mut lazy = LazySegmentTree::with(vec![1, 2], Max, RangeAdd);
    lazy.apply_beats(.., |_, _| Beat::Apply(1));
    let mut hull = ConvexHullTrick::new(Max);
    hull.add_line(1, 0);
    let mut sets = WeightedDisjointSets::new(2, Pair(Xor, Sum));
    output.line((hull.best(2), sets.relate(0, 1, (1, 2)), sets.same(0, 1), sets.size_of(0)));
    output.line(Affine.inverse_of(&(2.0, 1.0)));
    let mut versions = PersistentSegmentTree::with([1, 2], Sum);
    let next = versions.set(Version::FIRST, 0, 5);
    output.line((versions.get(next, 0), versions.max_right(next, 0, |sum| sum < 6)));
    output.line(versions.longest_prefix([Version::FIRST, next], |[old, new]| old < new));
    let mut sparse = SparseSegmentTree::with(9, 0, Sum);
    sparse.set(1, sparse.get(0) + 1);
    let wavelet: WaveletMatrix<u8> = (0..3).collect();
    output.line((wavelet.count(.., 1..), wavelet.first_in(.., 1..), wavelet.last_in(.., ..2)));
    let mut treap: Treap<u8, Max> = (0..3).collect();
    let part = treap.cut(..1);
    treap.append(part);
    treap.push(treap.get(0));
    treap.set(0, 9);
    output.line((treap.longest_prefix(|top| top < 9), sparse.max_right(0, |sum| sum < 1)));
    let (trie, keys): (BinaryTrie, _) = ((0..3).collect(), IntSet::new(3));
    output.line((trie.max_xor(1), trie.count_xor_below(1, 2), keys.last()));
    output.line((longest_non_decreasing(&[1, 1]), increasing_lengths(&[1, 1])));
    output.list(mo_steps(&[0..1, 1..2]).flat_map(|step| step.added().chain(step.removed())));
    let (deque, stars) = (FoldDeque::with([1], Sum), RectangleSums::new(&[(0, 0, 1)]));
    writeln!(output, "{:?}", (versions, sparse, wavelet, treap, trie, keys, deque, stars))
}
