//! Reaches what no problem does of the palindromes and the automata.

use ojkit::contest::*;

pub fn reach(_: &mut Input, output: &mut Output) -> io::Result {
    let (palindromes, tree) = (Palindromes::new("aba"), "aba".bytes().collect::<PalindromicTree>());
    output.line((palindromes.longest().end, palindromes.is_palindrome(..), palindromes.count()));
    let (word, patterns) = (SuffixAutomaton::new("aba"), AhoCorasick::new(["a", "ba"]));
    output.line((word.occurrences(), word.node_of("b"), word.distinct_substrings()));
    output.line((patterns.table("ab"), patterns.count_in("aba"), tree.occurrences()));
    output.line(word.longest_common("ab").0.end);
    output.list(patterns.find_all("aba"));
    writeln!(output, "{:?}", (least_rotation("aba"), tree, word, patterns))
}
