//! Macro calls inside kept code.

use anyhow::{Error, Result, bail};

use super::scan::{Call, Scan};
use super::{Fact, Reach, Replacement};
use crate::bundle::index::{ItemId, Kind, MAX_DEPTH, Namespace, Target, Usage};
use crate::bundle::syntax::{Path, Token};

impl Reach<'_> {
    /// Keeps the macro that `path` names, and returns its definitions unless it is outside.
    pub(super) fn use_macro(&mut self, path: &Path, usage: Usage) -> Result<Vec<ItemId>> {
        let resolved = self.index.resolve(path, Namespace::Macro, usage);
        let definitions: Vec<_> = resolved.targets.iter().filter_map(Target::item).collect();
        if let Some(&item) =
            definitions.iter().find(|&&item| self.is_procedural(Target::Item(item)))
        {
            let (name, owner) = (
                path.text(usize::MAX),
                &self.index.graph.packages[self.index.package_of(item)].name,
            );
            let message = format!(
                "`{name}` is a procedural macro of {owner}, and no single file can hold one; do without it, or give `--judge atcoder` if AtCoder has it"
            );
            bail!(self.index.fault(path.segments[0].place, message));
        }
        self.take(path, &resolved, usage);
        self.link_macro_call(path, &resolved, usage);
        if path.word().is_none() {
            self.check(path, &[resolved], usage);
        }
        Ok(definitions)
    }

    pub(super) fn follow_call(&mut self, call: Call, scan: &mut Scan) -> Result<()> {
        let arguments = call.group.contents().cloned().unwrap_or_default();
        let definitions = self.use_macro(&call.path, Usage::code(scan.scope, call.last_macro))?;
        (scan.last_macro, scan.depth, scan.is_template) =
            (call.last_macro, call.depth, call.is_template);
        if definitions.is_empty() {
            if call.path.built_in_name() == Some("option_env") {
                let package = self.index.scopes[scan.scope].package;
                let name = self.index.constant_text(package, &arguments);
                self.variables
                    .extend(name.filter(|name| self.index.variable(package, name).is_none()));
            }
            return match call.path.built_in_name().unwrap_or_default() {
                "stringify" | "cfg" => Ok(()),
                name @ ("include" | "include_str" | "include_bytes" | "env" | "option_env")
                    if !call.is_template =>
                {
                    self.fill_in(name, &call, &arguments, scan).map_err(Error::msg)
                }
                name => {
                    // These alone of the standard macros call a method that need not be a trait's.
                    if matches!(name, "write" | "writeln") && !self.is_on_demand(scan.item) {
                        self.note(Fact::Member("write_fmt".into()));
                    }
                    self.walk(&arguments, false, scan);
                    Ok(())
                }
            };
        }
        scan.depth += 1;
        for definition in definitions {
            let expansion =
                (!call.is_template).then(|| self.index.expand(definition, &arguments, call.depth));
            scan.is_template = !matches!(expansion, Some(Some(_)));
            if let Some(Some(tokens)) = expansion {
                self.walk(&tokens, true, scan);
                continue;
            }
            // In doubt, all that the call and the macro mention is used, in any way.
            self.walk(&arguments, false, scan);
            self.note_all_as_members(&arguments);
            if let Kind::Macro { rules, .. } = &self.index.items[definition].kind
                && scan.templates.insert(definition)
            {
                self.walk(&rules.templates(), false, scan);
            }
        }
        Ok(())
    }

    fn note_all_as_members(&mut self, tokens: &[Token]) {
        for token in tokens {
            if let Some(name) = token.name() {
                self.note(Fact::Member(name.clone()));
            }
            self.note_all_as_members(token.contents().map_or(&[], |inner| inner));
        }
    }

    /// Puts a file or a variable of this machine in the place of the call that reads it.
    fn fill_in(
        &mut self,
        name: &str,
        call: &Call,
        arguments: &[Token],
        scan: &mut Scan,
    ) -> Result<(), String> {
        let (place, package) = (call.place(), self.index.scopes[scan.scope].package);
        let fault = |reach: &Self, message| reach.index.fault(place, message);
        let value = if name.ends_with("env") {
            let variable = self.index.constant_text(package, arguments).unwrap_or_default();
            match (self.index.variable(package, &variable), name) {
                (Some(value), "env") => Replacement::Text(format!("{value:?}")),
                (Some(value), _) => Replacement::Text(format!("Some({value:?})")),
                (None, "env") => {
                    return Err(fault(
                        self,
                        format!(
                            "`env!` needs {variable} from this machine; put its value in the file"
                        ),
                    ));
                }
                (None, _) => return Ok(()),
            }
        } else {
            let path = self.index.included_path(package, place, arguments)?;
            match name {
                "include_str" => {
                    let text =
                        self.index.read_text(package, &path).map_err(|error| fault(self, error))?;
                    Replacement::Text(format!("{text:?}"))
                }
                "include_bytes" => {
                    let bytes = self
                        .index
                        .read_bytes(package, &path)
                        .map_err(|error| fault(self, error))?;
                    Replacement::Text(format!("b\"{}\"", bytes.escape_ascii()))
                }
                _ if call.depth > MAX_DEPTH => {
                    return Err(fault(self, "this file includes itself".into()));
                }
                _ => {
                    let file = match self.links.replacements.get(&place) {
                        Some(&Replacement::Expression(file))
                            if self.index.files[file].path == path =>
                        {
                            file
                        }
                        _ => self.index.read_file(package, &path, place)?,
                    };
                    scan.depth += 1;
                    self.walk(&self.index.files[file].tokens.clone(), false, scan);
                    Replacement::Expression(file)
                }
            }
        };
        match self.links.replacements.insert(place, value.clone()) {
            Some(earlier) if earlier != value => Err(fault(
                self,
                format!(
                    "this `{name}!` gives several values, one for each call of its macro; call `{name}!` outside the macro"
                ),
            )),
            _ => Ok(()),
        }
    }
}
