//! Which edition a bundle is in, and what that changes in code of another.
//!
//! Most differences stop the build, and are mended then. These do not: before 2021,
//! `array.into_iter()` and `panic!("{x}")` mean something else, and in 2024 some temporaries are
//! dropped sooner.

use super::Crates;
use crate::bundle::{Analysis, Origin, Package, PackageId, SOLUTION, Style};
use crate::judge::Compiler;
use crate::workspace::Site;

/// What can tell that a temporary was dropped sooner, and what can tell that it was dropped later.
const SEES_SOONER: &[&str] = &["Drop"];
const SEES_LATER: &[&str] = &["Drop", "RefCell", "Mutex", "RwLock"];

/// The judge's editions that the compiler knows, the likeliest to keep the meaning first.
pub(super) fn to_try(
    site: Option<&Site>,
    compiler: Option<&Compiler>,
    crates: &Crates,
    analysis: &Analysis,
) -> Vec<u32> {
    let newest = compiler.map_or(u32::MAX, Compiler::newest_edition);
    let mut editions: Vec<_> =
        Site::editions_of(site).iter().map(|&edition| edition.min(newest)).collect();
    editions.dedup();
    let needs_2024 = !minding_drops(2021, crates, analysis).is_empty();
    let best = if needs_2024 { Some(2024) } else { crates.graph.packages[SOLUTION].edition };
    editions.sort_by_key(|&edition| Some(edition) != best);
    editions
}

/// The style with the fixes that no error would ask for.
pub(super) fn first_style(edition: u32, crates: &Crates, analysis: &Analysis) -> Style {
    let minding = minding_drops(edition, crates, analysis);
    let needs_fixes = |(id, package): &(PackageId, &Package)| {
        matches!(package.origin, Origin::Local)
            && (package.edition.is_some_and(|own| own < 2021) || minding.contains(id))
    };
    let old: Vec<_> = inlined(crates, analysis).filter(needs_fixes).map(|(id, _)| id).collect();
    Style { edition, fixes: crates.edition_fixes(&old, edition), ..Style::default() }
}

pub(super) fn warnings(edition: u32, crates: &Crates, analysis: &Analysis) -> Vec<String> {
    let what = match edition {
        2024.. => "those at the end of a block are dropped sooner",
        _ => "those of an `if let` last through its `else`",
    };
    let warning = |id: PackageId| {
        let Package { name, edition: own, .. } = &crates.graph.packages[id];
        format!(
            "{name} is written in edition {} and built in {edition}, where among temporaries {what}",
            own.unwrap_or_default()
        )
    };
    minding_drops(edition, crates, analysis).into_iter().map(warning).collect()
}

/// The user's packages whose temporaries `edition` drops at other times, if anything could tell.
fn minding_drops(edition: u32, crates: &Crates, analysis: &Analysis) -> Vec<PackageId> {
    let is_users =
        |package: &Package| matches!(package.origin, Origin::Local) && !package.settings.portable;
    let users: Vec<_> =
        inlined(crates, analysis).filter(|(_, package)| is_users(package)).collect();
    let differs =
        |package: &Package| package.edition.is_some_and(|own| (own < 2024) != (edition < 2024));
    let mut differing: Vec<_> =
        users.iter().filter(|(_, package)| differs(package)).map(|(id, _)| *id).collect();
    let words = if edition < 2024 { SEES_LATER } else { SEES_SOONER };
    if !differing.is_empty() && !users.iter().any(|&(id, _)| analysis.mentions(id, words)) {
        differing.clear();
    }
    differing
}

fn inlined<'a>(
    crates: &'a Crates,
    analysis: &'a Analysis,
) -> impl Iterator<Item = (PackageId, &'a Package)> {
    [SOLUTION].iter().chain(&analysis.crates).map(|&id| (id, &crates.graph.packages[id]))
}
