//! The crates that AtCoder has, which a loose file may use by name.

use std::collections::BTreeSet;
use std::ffi::OsString;

use anyhow::{Context, Result};
use cargo_metadata::Message;

use super::answers::Answers;
use super::{Manifest, Project};
use crate::{judge, workspace};

/// Each is a name, a version and any features, as in the judge's manifest of 2025.
const CRATES: &str = "ac-library-rs 0.2.0, alga 0.9.3, amplify 4.9.0 c_raw rand stringly_conversions, \
    amplify_derive 4.0.1, amplify_num 0.5.3 std, argio 0.2.0, ascii 1.1.0, az 1.2.1, \
    bitset-fixed 0.1.0, bitvec 1.0.1, bstr 1.12.0, btreemultimap 0.1.1, counter 0.7.0, \
    easy-ext 1.0.2, either 1.15.0, fixedbitset 0.5.7, getrandom 0.3.3, glidesort 0.1.2, \
    hashbag 0.1.12, im-rc 15.1.0, indexing 0.4.1 experimental_pointer_ranges, indexmap 2.11.0, \
    itertools 0.14.0, itertools-num 0.1.3, lazy_static 1.5.0, libm 0.2.15, maplit 1.0.2, \
    memoise 0.3.2, multimap 0.10.1, multiversion 0.8.0, nalgebra 0.34.0, ndarray 0.16.1, \
    num 0.4.3, num-bigint 0.4.6, num-complex 0.4.6, num-derive 0.4.2, num-integer 0.1.46, \
    num-iter 0.1.45, num-rational 0.4.2, num-traits 0.2.19, omniswap 0.1.0, once_cell 1.21.3, \
    ordered-float 5.0.0, pathfinding 4.14.0, permutohedron 0.2.4, petgraph 0.8.2, primal 0.3.3, \
    proconio 0.5.0 derive, rand 0.9.2, rand_chacha 0.9.0, rand_core 0.9.3, rand_distr 0.5.1, \
    rand_hc 0.4.0, rand_pcg 0.9.0, rand_xorshift 0.4.0, rand_xoshiro 0.7.0, recur-fn 2.2.0, \
    regex 1.11.2, rpds 1.1.1, rustc-hash 2.1.1, \
    smallvec 1.15.1 const_generics const_new write union serde arbitrary, \
    static_assertions 1.1.0, statrs 0.18.0, superslice 1.0.0, tap 1.0.1, text_io 0.1.13, \
    thiserror 2.0.16, varisat 0.2.2";

/// One of AtCoder's crates.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AtCoder {
    pub(crate) name: &'static str,
    pub(crate) version: &'static str,
    features: Vec<&'static str>,
}

impl AtCoder {
    pub(crate) fn all() -> impl Iterator<Item = AtCoder> {
        CRATES.split(", ").filter_map(|entry| {
            let mut words = entry.split(' ');
            Some(AtCoder { name: words.next()?, version: words.next()?, features: words.collect() })
        })
    }

    /// What code calls it.
    pub(crate) fn crate_name(&self) -> String {
        if self.name == "ac-library-rs" { "ac_library".into() } else { self.name.replace('-', "_") }
    }

    /// Whether Cargo would take it where `version` was asked for.
    pub(crate) fn stands_for(&self, version: &str) -> bool {
        let request = cargo_metadata::semver::VersionReq::parse(self.version);
        let lowest = cargo_metadata::semver::VersionReq::parse(version);
        let accepts = |request: Result<cargo_metadata::semver::VersionReq, _>, version: &str| {
            request
                .is_ok_and(|request| version.parse().is_ok_and(|version| request.matches(&version)))
        };
        accepts(request, version) || accepts(lowest, self.version)
    }

    /// A project that depends on `crates`, which are downloaded if they have not been.
    pub(crate) fn project(crates: &BTreeSet<AtCoder>) -> Result<Project> {
        Project::new(Answers::of_package(&manifest(crates)?.path)?)
    }

    /// Builds `crates`, and returns the options that give them to the compiler.
    pub(crate) fn build(crates: &BTreeSet<AtCoder>) -> Result<Vec<OsString>> {
        if crates.is_empty() {
            return Ok(Vec::new());
        }
        let (mut options, mut folders) = (Vec::new(), BTreeSet::new());
        let manifest = Manifest { uses_judges_compiler: true, ..manifest(crates)? };
        let messages = manifest.build("build", &["--release".to_string()]);
        for message in messages.context("cannot build AtCoder's crates")? {
            let Message::CompilerArtifact(built) = message else { continue };
            let is_it = |known: &&AtCoder| {
                known.crate_name() == built.target.name.replace('-', "_")
                    && built.package_id.repr.ends_with(known.version)
            };
            if let (Some(known), Some(file)) = (crates.iter().find(is_it), built.filenames.first())
            {
                options.push(format!("--extern={}={file}", known.crate_name()).into());
                folders.extend(
                    file.parent().map(|folder| OsString::from(format!("-Ldependency={folder}"))),
                );
            }
        }
        options.sort();
        Ok(options.into_iter().chain(folders).collect())
    }
}

/// A package in the cache for each set of crates, so that its lock file spares the network later.
fn manifest(crates: &BTreeSet<AtCoder>) -> Result<Manifest> {
    let mut text = "[package]\nname = \"solution\"\nedition = \"2021\"\nrust-version = \"1.89\"\nresolver = \"3\"\n\n\
        [lib]\npath = \"lib.rs\"\n\n[workspace]\n\n[dependencies]\n"
        .to_string();
    for AtCoder { name, version, features } in crates {
        text += &format!("{name} = {{ version = \"={version}\", features = {features:?} }}\n");
    }

    let folder = judge::cache_folder(&format!("ojkit-crates/{:016x}", judge::hash_of(&text)))?;
    for (name, text) in [("lib.rs", ""), ("Cargo.toml", &text)] {
        if !folder.join(name).is_file() {
            workspace::replace_file(&folder.join(name), text.as_bytes())?;
        }
    }
    Ok(Manifest::at(&folder.join("Cargo.toml")))
}
