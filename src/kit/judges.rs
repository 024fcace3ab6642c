//! What is known of the online judges. `docs/problems.md` has their compilers.

/// An online judge.
#[derive(Debug)]
pub struct OnlineJudge {
    /// How its problems' names start.
    pub name: &'static str,
    /// Its web site.
    pub domain: &'static str,
    /// The Rust editions to try, in order.
    pub editions: &'static [u32],
    /// The largest source that it takes, where that is known.
    pub max_bytes: Option<usize>,
}

const fn judge(
    name: &'static str,
    domain: &'static str,
    editions: &'static [u32],
    max_bytes: Option<usize>,
) -> OnlineJudge {
    OnlineJudge { name, domain, editions, max_bytes }
}

impl OnlineJudge {
    /// For a judge whose edition is not known.
    pub const USUAL_EDITIONS: &[u32] = &[2021, 2024];

    /// Every known judge.
    pub const ALL: &[OnlineJudge] = &[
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
    pub fn of(name: &str) -> Option<&'static OnlineJudge> {
        let first_word = name.split(['-', '_']).next()?;
        OnlineJudge::ALL.iter().find(|judge| first_word.eq_ignore_ascii_case(judge.name))
    }
}
