//! What Cargo would tell a crate and a judge will not: `cfg` flags, variables, and file names.

use std::path::PathBuf;

use super::Index;
use crate::bundle::PackageId;
use crate::bundle::graph::BuildOutput;
use crate::bundle::syntax::cfg::{Configured, Flag};
use crate::bundle::syntax::item::Attribute;
use crate::bundle::syntax::{Kind, Path, Place, Token, TokenSlice, flattened};

/// Flags that depend on the judge, besides those that start with `target_`.
const OPEN: [&str; 6] = ["unix", "windows", "debug_assertions", "panic", "ONLINE_JUDGE", "atcoder"];
/// The machines that judges have. Code for any other is left out.
const MACHINES: [(&str, &[&str]); 6] = [
    ("target_arch", &["x86", "x86_64", "aarch64", "arm"]),
    ("target_os", &["linux", "windows", "macos"]),
    ("target_family", &["unix", "windows"]),
    ("target_env", &["gnu", "musl", "msvc", ""]),
    ("target_endian", &["little"]),
    ("target_pointer_width", &["32", "64"]),
];
/// Flags that no build script sets, so none need be run to ask.
const NEVER: [&str; 8] = ["test", "doc", "doctest", "docsrs", "miri", "fuzzing", "clippy", "local"];

impl Index<'_> {
    /// The value of `flag` for `package` on the judge, unless only the judge can tell.
    pub(crate) fn flag(&self, package: PackageId, flag: &Flag) -> Option<bool> {
        let machines = MACHINES.iter().find(|(name, _)| *name == flag.name);
        if self.judge_flags.contains(&flag.name) {
            Some(true)
        } else if machines
            .zip(flag.value.as_deref())
            .is_some_and(|((_, known), value)| !known.contains(&value))
        {
            Some(false)
        } else if OPEN.contains(&flag.name) || flag.name.starts_with("target_") {
            None
        } else {
            Some(self.cargo_sets(package, flag))
        }
    }

    /// Whether `flag` holds under Cargo alone, so that the bundle must say so itself.
    pub(crate) fn cargo_sets(&self, package: PackageId, flag: &Flag) -> bool {
        let written = match (flag.name, &flag.value) {
            ("feature", Some(feature)) => {
                return self.graph.packages[package].features.contains(feature);
            }
            (name, _)
                if [&OPEN[..], &NEVER].concat().contains(&name) || name.starts_with("target_") =>
            {
                return false;
            }
            (name, Some(value)) => format!("{name}={value:?}"),
            (name, None) => name.to_string(),
        };
        self.build_output(package).is_some_and(|output| output.flags.contains(&written))
    }

    /// A script that fails is passed over here, and reported if its crate is reached.
    fn build_output(&self, package: PackageId) -> Option<&BuildOutput> {
        let script = self.graph.packages[package].build_script.as_ref()?;
        let output = script.as_ref().as_ref();
        if let Err(error) = output {
            self.failed_scripts.borrow_mut().insert(package, error.clone());
        }
        output.ok()
    }

    pub(crate) fn configure(&self, package: PackageId, attributes: &[Attribute]) -> Configured {
        Configured::new(attributes, &mut |flag| self.flag(package, flag))
    }

    /// The value that Cargo gives the variable `name`.
    pub(crate) fn variable(&self, package: PackageId, name: &str) -> Option<String> {
        let known = self.graph.packages[package].variables.get(name);
        known.or_else(|| self.build_output(package)?.variables.get(name)).cloned()
    }

    /// The first of a macro's `arguments`: a literal, or `concat!` or `env!` of such.
    pub(crate) fn constant_text(&self, package: PackageId, arguments: &[Token]) -> Option<String> {
        let first = flattened(arguments.comma_separated().next()?);
        if let [Token { kind: Kind::Literal(text), .. }] = &first[..] {
            return first[0].string().or_else(|| Some(text.to_string()));
        }
        let inner = first.last()?.contents()?;
        match Path::parse(&first)?.0.built_in_name()? {
            "concat" => {
                inner.comma_separated().map(|part| self.constant_text(package, part)).collect()
            }
            "stringify" => Some(self.print(inner, package)),
            "env" => self.variable(package, &self.constant_text(package, inner)?),
            _ => None,
        }
    }

    /// The file that an `include!` or the like at `place` names.
    pub(crate) fn included_path(
        &self,
        package: PackageId,
        place: Place,
        arguments: &[Token],
    ) -> Result<PathBuf, String> {
        let name = self.constant_text(package, arguments).ok_or_else(|| {
            self.fault(place, "cannot tell which file this includes; write its path as a string")
        })?;
        let from = &self.files[place.file].path;
        Ok(from.parent().unwrap_or(from).join(name))
    }
}
