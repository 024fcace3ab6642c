//! Strings: rolling hashes, KMP, the Z function, a trie, Aho-Corasick, the suffix array (SA-IS) and
//! LCP, the suffix automaton, Manacher, the palindromic tree and Lyndon words.
//!
//! Places and lengths in a string count its bytes. Where a function takes a slice, give a string
//! as `text.as_bytes()`.
//!
//! ```
//! use ojkit::text::{find_all, suffix_array};
//!
//! assert_eq!(find_all(b"banana", b"ana"), [1, 3]);
//! assert_eq!(suffix_array("banana".as_bytes()), [5, 3, 1, 0, 4, 2]);
//! ```

mod aho_corasick;
mod borders;
mod common_prefixes;
mod hash_value;
mod induced_sort;
mod letters;
mod lyndon;
mod manacher;
mod palindromic_tree;
mod string_hash;
mod substrings;
mod suffix_array;
mod suffix_automaton;
mod transitions;
mod trie;
mod z_array;

pub use self::aho_corasick::AhoCorasick;
pub use self::borders::{borders, prefix_function};
pub use self::common_prefixes::{CommonPrefixes, lcp_array};
pub use self::hash_value::HashValue;
pub use self::letters::Letters;
pub use self::lyndon::{least_rotation, lyndon_factors};
pub use self::manacher::Palindromes;
pub use self::palindromic_tree::PalindromicTree;
pub use self::string_hash::StringHash;
pub use self::substrings::{distinct_substrings, longest_common_substring};
pub use self::suffix_array::{suffix_array, suffix_array_of};
pub use self::suffix_automaton::SuffixAutomaton;
pub use self::trie::Trie;
pub use self::z_array::{find_all, z_array};
