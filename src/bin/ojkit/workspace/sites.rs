//! What is known of the online judges. `docs/problems.md` says how well.

use crate::judge::Limits;

/// An online judge.
#[derive(Debug)]
pub(crate) struct Site {
    /// How its problems' names start.
    pub(crate) name: &'static str,
    /// Its web sites, with all their subdomains.
    domains: &'static [&'static str],
    /// The oldest compiler that it may use.
    pub(crate) rustc: &'static str,
    /// The Rust editions to try, in order.
    editions: &'static [u32],
    /// The largest source that it takes, where that is known.
    pub(crate) max_bytes: Option<usize>,
    /// The `--cfg` flags that it is known to set.
    flags: &'static [&'static str],
    /// Whether a submission may import AtCoder's crates.
    pub(crate) has_crates: bool,
    /// Whether it is known to define `ONLINE_JUDGE` for C and C++.
    pub(crate) marks_c: bool,
    pub(crate) runs_windows: bool,
    /// The least stack that it may give, where that is not known to be the one of `limits`.
    least_stack: Option<u64>,
    /// What a problem gets that states no limits.
    limits: Limits,
    /// The same for its checker.
    checker: &'static str,
}

const EITHER_EDITION: &[u32] = &[2021, 2024];
/// What a program gets unless the judge sees to it.
const LINUX_STACK: u64 = 8 << 20;
const WINDOWS_STACK: u64 = 1 << 20;
const ONE_GIGABYTE: Limits = Limits { memory: 1024 << 20, ..Limits::DEFAULT };

const fn site(
    name: &'static str,
    domains: &'static [&'static str],
    rustc: &'static str,
    editions: &'static [u32],
) -> Site {
    let (limits, checker) = (Limits::DEFAULT, "tokens");
    Site {
        name,
        domains,
        rustc,
        editions,
        max_bytes: None,
        flags: &[],
        has_crates: false,
        marks_c: false,
        runs_windows: false,
        least_stack: Some(LINUX_STACK),
        limits,
        checker,
    }
}

impl Site {
    /// Every known judge.
    pub(crate) const ALL: &[Site] = &[
        site("aoj", &["u-aizu.ac.jp"], "1.79", &[2021]),
        Site {
            flags: &["atcoder"],
            has_crates: true,
            max_bytes: Some(512 << 10),
            marks_c: true,
            least_stack: None,
            ..site("atcoder", &["atcoder.jp"], "1.89", &[2024])
        },
        Site {
            max_bytes: Some(65_535),
            flags: &["ONLINE_JUDGE"],
            marks_c: true,
            runs_windows: true,
            least_stack: None,
            limits: Limits { stack: Some(256 << 20), ..Limits::DEFAULT },
            ..site(
                "codeforces",
                &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
                "1.89",
                EITHER_EDITION,
            )
        },
        Site { max_bytes: Some(128_000), ..site("cses", &["cses.fi"], "1.75", &[2021]) },
        Site { least_stack: None, ..site("dmoj", &["dmoj.ca"], "1.56", &[2021]) },
        Site {
            max_bytes: Some(128 << 10),
            limits: ONE_GIGABYTE,
            checker: "nocase",
            least_stack: None,
            ..site("kattis", &["kattis.com"], "1.78", &[2021])
        },
        Site {
            marks_c: true,
            ..site("luogu", &["luogu.com.cn", "luogu.com", "luogu.org"], "1.88", &[2024])
        },
        Site { max_bytes: Some(50_000), ..site("spoj", &["spoj.com"], "1.56", &[2021]) },
        Site {
            runs_windows: true,
            least_stack: Some(WINDOWS_STACK),
            ..site("timus", &["timus.ru", "timus.online", "acm-judge.urfu.ru"], "1.75", &[2021])
        },
        Site {
            max_bytes: Some(1 << 20),
            limits: ONE_GIGABYTE,
            ..site("yosupo", &["yosupo.jp"], "1.94", &[2024])
        },
    ];

    /// The judge at a host such as `open.kattis.com`.
    pub(crate) fn at(host: &str) -> Option<&'static Site> {
        let host = format!(".{}", host.to_ascii_lowercase());
        Site::ALL
            .iter()
            .find(|site| site.domains.iter().any(|domain| host.ends_with(&format!(".{domain}"))))
    }

    pub(crate) fn limits_of(site: Option<&Site>) -> Limits {
        site.map_or(Limits::DEFAULT, |site| site.limits)
    }

    pub(crate) fn least_stack_of(site: Option<&Site>) -> Option<u64> {
        site.map_or(Some(LINUX_STACK), |site| site.least_stack)
    }

    pub(crate) fn checker_of(site: Option<&Site>) -> &'static str {
        site.map_or("tokens", |site| site.checker)
    }

    /// The judge of a name such as `cses` or `cses-2163`.
    pub(crate) fn of(name: &str) -> Option<&'static Site> {
        let first_word = name.split(['-', '_']).next()?;
        Site::ALL.iter().find(|site| first_word.eq_ignore_ascii_case(site.name))
    }

    pub(crate) fn editions_of(site: Option<&Site>) -> &'static [u32] {
        site.map_or(EITHER_EDITION, |site| site.editions)
    }

    pub(crate) fn flags_of(site: Option<&Site>) -> &'static [&'static str] {
        site.map_or(&[], |site| site.flags)
    }
}
