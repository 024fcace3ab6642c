//! Palindromes, automata and Lyndon words, against listing every substring.

use std::collections::BTreeMap;

use ojkit::contest::*;
use ojkit::support::random::Random;

use crate::{Choices, refused};

/// Over a few letters or over all, with the least and the greatest byte among them.
fn any_text(random: &mut Random, len: usize, alphabet: usize) -> Vec<u8> {
    (0..len).map(|_| (random.below(alphabet) as u8).wrapping_sub(1)).collect()
}

/// Every text of up to eight letters of two kinds, and longer ones of more.
fn texts(seed: u64) -> impl Iterator<Item = Vec<u8>> {
    let binary =
        (1u32..512).map(|bits| (0..bits.ilog2()).map(|at| (bits >> at & 1) as u8).collect());
    let mut random = Random::new(seed);
    let sizes = (0..70).zip([1, 2, 3, 5, 9, 30, 256, 3, 4].into_iter().cycle()).cycle().take(210);
    binary.chain(sizes.map(move |(len, alphabet)| any_text(&mut random, len, alphabet)))
}

/// Each substring, the empty one too, with where it starts.
fn substrings(text: &[u8]) -> BTreeMap<&[u8], Vec<usize>> {
    let mut starts = BTreeMap::<_, Vec<_>>::new();
    for start in 0..=text.len() {
        (start..=text.len())
            .for_each(|end| starts.entry(&text[start..end]).or_default().push(start));
    }
    starts
}

fn is_palindrome(text: &[u8]) -> bool {
    text.iter().eq(text.iter().rev())
}

#[test]
fn palindromes_equal_reversing() {
    for text in texts(1) {
        let (found, all) = (Palindromes::new(&text), substrings(&text));
        let mut lengths = vec![0; 2 * text.len() + 1];
        for (part, start) in
            all.iter().flat_map(|(part, starts)| starts.iter().map(move |&at| (part, at)))
        {
            assert_eq!(found.is_palindrome(start..start + part.len()), is_palindrome(part));
            lengths[2 * start + part.len()].chmax(part.len() * is_palindrome(part) as usize);
        }
        assert!(found.lengths().eq(lengths[..2 * text.len()].iter().skip(1).copied()));
        let mut palindromes = Vec::from_iter(all.iter().filter(|entry| is_palindrome(entry.0)));
        palindromes.sort_by_key(|(part, starts)| starts[0] + part.len());
        let places = Vec::from_iter(
            palindromes.iter().map(|(part, starts)| starts[0]..starts[0] + part.len()),
        );
        assert_eq!(Some(&found.longest()), places.iter().rev().max_by_key(|place| place.len()));
        assert_eq!(
            found.count() as usize,
            palindromes[1..].iter().map(|entry| entry.1.len()).sum()
        );

        let node = |part: &[u8]| palindromes.iter().position(|entry| *entry.0 == part);
        let longest_suffix =
            |part: &[u8], from| (from..=part.len()).find_map(|at| node(&part[at..]));
        let mut tree = PalindromicTree::new();
        (1..=text.len()).for_each(|end| {
            assert_eq!(Some(tree.push(text[end - 1])), longest_suffix(&text[..end], 0))
        });
        assert_eq!(tree.count() + 1, palindromes.len());
        for (at, (part, starts)) in palindromes.iter().enumerate() {
            assert_eq!(
                (tree.first_place(at), tree.link(at)),
                (places[at].clone(), longest_suffix(part, 1))
            );
            assert_eq!(
                tree.parent(at),
                (part.len() > 1).then(|| node(&part[1..part.len() - 1]).unwrap())
            );
            assert_eq!(tree.occurrences()[at], starts.len() - part.is_empty() as usize);
        }
    }
}

#[test]
fn a_suffix_automaton_has_just_the_substrings() {
    let mut random = Random::new(2);
    for text in texts(2) {
        let (automaton, all) = (SuffixAutomaton::new(&text), substrings(&text));
        let (occurrences, mut ends_of) = (automaton.occurrences(), BTreeMap::new());
        assert_eq!(
            [automaton.distinct_substrings(), distinct_substrings(&text)],
            [all.len() as u64 - 1; 2]
        );
        for (part, starts) in &all {
            let node = automaton.node_of(part).unwrap();
            let ends = Vec::from_iter(starts.iter().map(|start| start + part.len()));
            assert_eq!((occurrences[node], automaton.first_place(node).end), (ends.len(), ends[0]));
            assert!(
                automaton
                    .link(node)
                    .is_none_or(|link| automaton.first_place(link).len() < part.len())
            );
            assert!(text[automaton.first_place(node)].ends_with(part));
            assert_eq!(*ends_of.entry(ends).or_insert(node), node);
            for letter in [0, 1, 2, 255] {
                let longer = [part, &[letter][..]].concat();
                assert_eq!(automaton.next(node, letter).is_some(), all.contains_key(&longer[..]));
            }
        }
        assert_eq!(automaton.nodes(), ends_of.len());
        let other = any_text(&mut random, text.len() / 2, 4);
        let common = substrings(&other)
            .into_keys()
            .filter(|part| all.contains_key(part))
            .map(<[u8]>::len)
            .max();
        for (own, others) in
            [automaton.longest_common(&other), longest_common_substring(&text, &other)]
        {
            assert_eq!((Some(own.len()), &text[own]), (common, &other[others]));
        }
    }
}

#[test]
fn aho_corasick_equals_searching_for_each_pattern() {
    let mut random = Random::new(3);
    for (count, alphabet) in
        (0..40).zip([1, 2, 3, 9, 256, 2, 30].into_iter().cycle()).cycle().take(400)
    {
        let lens = Vec::from_iter((0..count).map(|_| random.below(6)));
        let patterns = Vec::from_iter(lens.iter().map(|&len| any_text(&mut random, len, alphabet)));
        let (automaton, text) = (AhoCorasick::new(&patterns), any_text(&mut random, 40, alphabet));
        let starts = |at: usize| substrings(&text).remove(&patterns[at][..]).unwrap_or_default();
        let starts = Vec::from_iter((0..count).map(starts));
        assert_eq!(automaton.count_in(&text), Vec::from_iter(starts.iter().map(Vec::len)));
        let all = starts
            .iter()
            .zip(0..)
            .flat_map(|(starts, at)| starts.iter().map(move |&start| (start, at)));
        assert_eq!(
            Vec::from_iter(automaton.find_all(&text)).sorted(),
            Vec::from_iter(all).sorted()
        );

        let mut prefixes: Vec<&[u8]> = vec![&[]];
        for prefix in patterns.iter().flat_map(|word| (0..=word.len()).map(|end| &word[..end])) {
            prefixes.extend((!prefixes.contains(&prefix)).then_some(prefix));
        }
        let node = |part: &[u8]| prefixes.iter().position(|&prefix| prefix == part);
        let longest_suffix =
            |part: &[u8], from| (from..=part.len()).find_map(|at| node(&part[at..]));
        let table = automaton.table([255, 0, 1]);
        assert_eq!(table.len(), prefixes.len());
        for (at, prefix) in prefixes.iter().enumerate() {
            assert_eq!(automaton.link(at), longest_suffix(prefix, 1));
            assert_eq!(automaton.parent(at), prefix.split_last().and_then(|split| node(split.1)));
            assert_eq!(
                table[at],
                [255, 0, 1]
                    .map(|letter| longest_suffix(&[prefix, &[letter][..]].concat(), 0).unwrap())
            );
        }
        (0..count).for_each(|at| assert_eq!(Some(automaton.node_of(at)), node(&patterns[at])));
    }
}

#[test]
fn lyndon_words_and_the_least_rotation_equal_rotating() {
    let rotated = |text: &[u8], at: usize| [&text[at..], &text[..at]].concat();
    for text in texts(4) {
        let factors = Vec::from_iter(lyndon_factors(&text).map(|factor| &text[factor]));
        assert!(factors.concat() == text && factors.is_sorted_by(|a, b| a >= b));
        assert!(
            factors
                .iter()
                .all(|word| !word.is_empty()
                    && (1..word.len()).all(|at| **word < *rotated(word, at)))
        );
        assert_eq!(
            least_rotation(&text),
            (0..text.len()).min_by_key(|&at| rotated(&text, at)).unwrap_or(0)
        );
    }
}

#[test]
fn misuse_is_refused() {
    const PAST: &str = "is not in 0..3";
    refused("not within 0..2", || Palindromes::new("ab").is_palindrome(..3));
    refused(PAST, || PalindromicTree::from_iter(*b"ab").link(3));
    refused(PAST, || SuffixAutomaton::new("ab").next(3, b'a'));
    refused(PAST, || AhoCorasick::new(["ab"]).next(3, b'a'));
    refused("is not in 0..1", || AhoCorasick::new(["ab"]).node_of(1));
}
