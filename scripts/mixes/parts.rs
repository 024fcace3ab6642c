//! Each part of the library as a solution might use it, one function a part. `scripts/check-mixes`
//! puts up to six in one file. Any list of numbers from 1 to 9 that is long enough is an input.

use ojkit::contest::*;
use ojkit::{dice, eggs, geometry, graph, josephus, num, text};

const N: usize = 10;

fn disjoint_sets(input: &mut Input, output: &mut Output) -> io::Result {
    let mut sets = DisjointSets::new(N);
    for (Usize1(a), Usize1(b)) in input.vec(N)? {
        output.line((sets.same(a, b), sets.join(a, b), sets.size_of(a)));
    }
    output.line(sets.groups());
    Ok(())
}

fn prefix_sums(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(PrefixSums::new(input.vec::<i64>(N)?).sum(2..=7));
    Ok(())
}

fn range_min(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(RangeMin::new(input.vec::<u32>(N)?).min(2..7));
    Ok(())
}

fn fenwick(input: &mut Input, output: &mut Output) -> io::Result {
    let mut sums = Fenwick::new(&input.vec::<i64>(N)?);
    sums.add(input.read()?, input.read()?);
    sums.set(input.read()?, input.read()?);
    output.line((sums.sum(2..7), sums.longest_prefix(|sum| sum < 20)));
    Ok(())
}

fn segment_tree(input: &mut Input, output: &mut Output) -> io::Result {
    let mut tree = SegmentTree::new(input.vec(N)?, 0, u32::max);
    tree.set(input.read()?, input.read()?);
    output.line((tree.fold(2..7), tree.max_right(0, |top| top < 9)));
    Ok(())
}

fn lazy_segment_tree(input: &mut Input, output: &mut Output) -> io::Result {
    let add = |sum, change: i64, len| sum + change * len as i64;
    let mut tree = LazySegmentTree::new(input.vec(N)?, 0, |a, b| a + b, add, |a, b| a + b);
    tree.apply(..input.read::<usize>()?, input.read()?);
    tree.set(input.read()?, input.read()?);
    output.line((tree.fold(2..7), tree.max_right(0, |sum| sum < 30)));
    Ok(())
}

fn ordered_set(input: &mut Input, output: &mut Output) -> io::Result {
    let mut set: OrderedSet<u32> = input.vec(N)?.into_iter().collect();
    output.line((set.insert(input.read()?), set.remove(input.read()?), set.rank(5)));
    output.list(set.nth(1).into_iter().chain(set.first_in(4..)).chain(set.last_in(..4)));
    Ok(())
}

fn fast_map(input: &mut Input, output: &mut Output) -> io::Result {
    let mut counts: FastMap<u64, u32> = FastMap::new();
    for key in input.vec(N)? {
        *counts.entry(key).or_insert(0) += 1;
    }
    counts.remove(&input.read()?);
    output.line((counts.values().sum::<u32>(), counts.contains_key(&3)));
    Ok(())
}

fn shortest_paths(input: &mut Input, output: &mut Output) -> io::Result {
    let roads = Graph::undirected(N, &input.vec::<(Usize1, Usize1, u32)>(2 * N)?);
    output.list(roads.dijkstra(0).distances().flatten());
    output.line(roads.breadth_first(0).path_to(5).map_or(0, |path| path.len()));
    Ok(())
}

fn strong_components(input: &mut Input, output: &mut Output) -> io::Result {
    let arcs = Graph::directed(N, &input.vec::<(u32, u32)>(N)?);
    output.line((arcs.strong_components().count(), arcs.topological_order().is_some()));
    Ok(())
}

fn two_sat(input: &mut Input, output: &mut Output) -> io::Result {
    let mut formula = graph::TwoSat::new(N);
    for (a, b) in input.vec::<(usize, usize)>(N)? {
        formula.either((a, b > 4), (b, a > 4));
    }
    output.line(formula.solve().is_some());
    Ok(())
}

fn spanning_forest(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(graph::minimum_spanning_forest(N, &input.vec::<(u32, u32, u32)>(N)?).0);
    Ok(())
}

fn matching(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(graph::maximum_matching(N, N, &input.vec::<(u32, u32)>(N)?).len());
    Ok(())
}

fn max_flow(input: &mut Input, output: &mut Output) -> io::Result {
    let mut network = FlowNetwork::new(N);
    for (from, to, capacity) in input.vec(4 * N)? {
        network.add_arc(from, to, capacity);
    }
    output.line((network.max_flow(1, 9), network.min_cut(1)));
    Ok(())
}

fn min_cost_flow(input: &mut Input, output: &mut Output) -> io::Result {
    let mut network = CostNetwork::new(N);
    for (from, to, capacity, cost) in input.vec(4 * N)? {
        network.add_arc(from, to, capacity, cost);
    }
    output.line(network.send(1, 9, i64::MAX));
    Ok(())
}

fn tree(input: &mut Input, output: &mut Output) -> io::Result {
    let edges: Vec<_> = (1..N).zip(input.vec::<usize>(N)?).map(|(a, b)| (a, b % a)).collect();
    let tree = Tree::from_edges(N, &edges, 0);
    output.line((tree.lca(7, 9), tree.edges_between(7, 9), tree.subtree(1).len()));
    output.line((tree.path(7, 9).flatten().count(), tree.ancestor(9, 1).unwrap_or(0)));
    Ok(())
}

fn path_sums(input: &mut Input, output: &mut Output) -> io::Result {
    let tree = Tree::from_parents(&(0..N - 1).map(|node| node / 2).collect::<Vec<_>>());
    let mut sums = graph::PathSums::new(&tree, &input.vec::<i64>(N)?);
    sums.add(input.read()?, input.read()?);
    output.line(sums.sum(input.read()?, input.read()?));
    Ok(())
}

fn binomials(input: &mut Input, output: &mut Output) -> io::Result {
    let base: Mod1000000007 = input.read()?;
    let table = Binomials::<Mod1000000007>::new(100);
    output.line(table.choose(100, input.read()?) * base.pow(99) / base - table.factorial(20));
    Ok(())
}

fn runtime_modulus(input: &mut Input, output: &mut Output) -> io::Result {
    DynMod::set_modulus(input.read::<u32>()? + 1000);
    output.line(input.vec::<DynMod>(N)?.iter().product::<DynMod>().pow(99) + 1);
    Ok(())
}

fn congruences(input: &mut Input, output: &mut Output) -> io::Result {
    let (a, b): (u64, u64) = input.read()?;
    output.line((num::gcd(a, b), num::lcm(a, b), num::extended_gcd(a as i64, b as i64)));
    output.list(num::chinese_remainder(&[(a, 10), (b, 11)]));
    output.line((num::floor_sum(1000, a, 7, b as i64), num::nth_root(a << 40, 3)));
    Ok(())
}

fn factors(input: &mut Input, output: &mut Output) -> io::Result {
    let number = (1_000_000_000 + input.read::<u64>()?) * 998_244_353;
    output.line((num::factors(number), num::divisors(number).len(), num::totient(number)));
    Ok(())
}

fn sieve(input: &mut Input, output: &mut Output) -> io::Result {
    let primes = Primes::up_to(100_000 * input.read::<u64>()?);
    output.line((primes.iter().count(), primes.contains(97)));
    output.list(num::LeastFactors::up_to(1000).factors(360));
    Ok(())
}

fn convolution(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(convolve(&input.vec::<Mod998244353>(9 * N)?, &input.vec(9 * N)?));
    Ok(())
}

fn exact_convolution(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(num::convolve_exact(&input.vec(9 * N)?, &input.vec(9 * N)?));
    Ok(())
}

fn recurrence(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(num::nth_term(&input.vec::<Mod998244353>(4 * N)?, &input.vec(4 * N)?, 1 << 60));
    Ok(())
}

fn matrix(input: &mut Input, output: &mut Output) -> io::Result {
    let matrix = Matrix::from_rows(&input.matrix::<Mod1000000007>(N, N)?);
    output.line(&(matrix.pow(1000) * &matrix)[0]);
    Ok(())
}

fn big_integers(input: &mut Input, output: &mut Output) -> io::Result {
    let (a, b): (BigInt, BigInt) = input.read()?;
    output.line((a.pow(9000) * b.pow(9000) - &a + BigInt::from(1), a < b));
    Ok(())
}

fn z_array(input: &mut Input, output: &mut Output) -> io::Result {
    let (word, pattern) = (input.vec::<char>(N)?, input.vec(1)?);
    output.line((text::z_array(&word), text::find_all(&word, &pattern)));
    Ok(())
}

fn suffix_array(input: &mut Input, output: &mut Output) -> io::Result {
    let word = input.repeat(9 * N, Input::bytes)?.concat();
    let order = text::suffix_array(&word);
    output.line((text::CommonPrefixes::new(&word, &order).between(0, 1), order));
    Ok(())
}

fn convex_hull(input: &mut Input, output: &mut Output) -> io::Result {
    let hull = geometry::convex_hull(&input.vec::<Point>(9 * N)?);
    let scale: f64 = input.read()?;
    output.line((Fixed(geometry::twice_area(&hull) as f64 / scale, 6), hull));
    Ok(())
}

fn josephus_circle(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(josephus::survivor(1 << 40, input.read()?));
    output.list(josephus::Order::new(100, input.read()?));
    Ok(())
}

fn egg_drop(input: &mut Input, output: &mut Output) -> io::Result {
    output.list(eggs::fewest_drops(input.read()?, 1 << 40));
    Ok(())
}

fn dice_pool(input: &mut Input, output: &mut Output) -> io::Result {
    output.list(dice::counts(&dice::Pool::new(&input.vec(3)?)));
    Ok(())
}

fn dice_roll(input: &mut Input, output: &mut Output) -> io::Result {
    let notation = format!("{}d6r1kh1 + d4!", input.word("dice")?);
    output.list(dice::Roll::from_notation(&notation).unwrap().counts().unwrap());
    Ok(())
}

fn beats(input: &mut Input, output: &mut Output) -> io::Result {
    let mut values = SegmentTreeBeats::new(input.vec(N)?);
    values.chmin(2.., input.read()?);
    values.add(..7, input.read()?);
    output.line(values.sum(2..7));
    Ok(())
}

fn li_chao(input: &mut Input, output: &mut Output) -> io::Result {
    let mut lines = LiChaoTree::new(0..10, Min);
    for (slope, intercept) in input.vec(N)? {
        lines.add_line(slope, intercept);
    }
    output.line(lines.best(input.read()?));
    Ok(())
}

fn rope(input: &mut Input, output: &mut Output) -> io::Result {
    let mut list = Rope::lazy(input.vec::<i64>(N)?, Sum, RangeAdd);
    list.reverse(..input.read::<usize>()?);
    list.apply(2..7, input.read()?);
    output.line(list.fold(..5));
    Ok(())
}

fn wavelet(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(WaveletMatrix::new(input.vec::<u32>(N)?).nth(2.., input.read()?));
    Ok(())
}

fn bridges(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(Graph::undirected(N, &input.vec::<(u32, u32)>(N)?).bridges());
    Ok(())
}

fn link_cut(input: &mut Input, output: &mut Output) -> io::Result {
    let mut forest = LinkCutTree::with(input.vec::<u32>(N)?, Max);
    for (a, b) in input.vec(N)? {
        output.line((forest.link(a, b) || forest.cut(a, b), forest.fold_path(1, b)));
    }
    Ok(())
}

fn aho_corasick(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(AhoCorasick::new(input.vec::<String>(N)?).count_in("1123"));
    Ok(())
}

fn circles(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(Circle::new(input.read()?, 4.0).meet_circle(Circle::new(input.read()?, 5.0)));
    Ok(())
}

fn power_series(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(Poly::from(input.vec::<Mod998244353>(N)?).inverse(N));
    Ok(())
}

fn determinant(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(Matrix::new(3, 3, input.vec::<Mod1000000007>(9)?).determinant());
    Ok(())
}

fn xor_basis(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(input.vec(N)?.into_iter().collect::<XorBasis>().max_xor(0));
    Ok(())
}
