//! Searching in text, or in a list of anything.
//!
//! The functions take slices, so give a string as its bytes.
//!
//! ```
//! use ojkit::text::{find_all, suffix_array};
//!
//! assert_eq!(find_all(b"banana", b"ana"), [1, 3]);
//! assert_eq!(suffix_array("banana".as_bytes()), [5, 3, 1, 0, 4, 2]);
//! ```

mod common_prefixes;
mod induced_sort;
mod suffix_array;
mod z_array;

pub use self::common_prefixes::{CommonPrefixes, lcp_array};
pub use self::suffix_array::{suffix_array, suffix_array_of};
pub use self::z_array::{find_all, z_array};
