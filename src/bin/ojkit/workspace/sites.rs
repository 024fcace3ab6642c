//! What is known of the online judges. `docs/problems.md` has their compilers.

/// An online judge.
#[derive(Debug)]
pub(crate) struct Site {
    /// How its problems' names start.
    pub(crate) name: &'static str,
    /// Its web site.
    pub(crate) domain: &'static str,
    /// The Rust editions to try, in order.
    pub(crate) editions: &'static [u32],
    /// The largest source that it takes, where that is known.
    pub(crate) max_bytes: Option<usize>,
}

const fn judge(
    name: &'static str,
    domain: &'static str,
    editions: &'static [u32],
    max_bytes: Option<usize>,
) -> Site {
    Site { name, domain, editions, max_bytes }
}

impl Site {
    /// For a judge whose edition is not known.
    pub(crate) const USUAL_EDITIONS: &[u32] = &[2021, 2024];

    /// Every known judge.
    pub(crate) const ALL: &[Site] = &[
        judge("aoj", "u-aizu.ac.jp", &[2021], None),
        judge("atcoder", "atcoder.jp", &[2024], None),
        judge("codeforces", "codeforces.com", Self::USUAL_EDITIONS, Some(65_535)),
        judge("cses", "cses.fi", &[2021], None),
        judge("kattis", "kattis.com", &[2021], None),
        judge("luogu", "luogu.com.cn", &[2024], None),
        judge("spoj", "spoj.com", &[2021], Some(50_000)),
        judge("timus", "timus.ru", &[2021], None),
        judge("yosupo", "yosupo.jp", &[2024], None),
    ];

    /// The judge of a name such as `cses` or `cses-2163`.
    pub(crate) fn of(name: &str) -> Option<&'static Site> {
        let first_word = name.split(['-', '_']).next()?;
        Site::ALL.iter().find(|judge| first_word.eq_ignore_ascii_case(judge.name))
    }
}
