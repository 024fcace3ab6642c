//! `cfg` conditions, in three values: some depend on the judge's machine, and stay open.

use super::item::Attribute;
use super::{Delimiter, Place, Token, TokenSlice, Tokens, flattened};

/// One `name` or `name = "value"`.
pub(crate) struct Flag<'a> {
    pub(crate) name: &'a str,
    pub(crate) value: Option<String>,
    pub(crate) place: Place,
}

/// What decides flags. `None` leaves one open.
pub(crate) type Decide<'a> = &'a mut dyn FnMut(&Flag) -> Option<bool>;

/// The value of `condition`. Every flag in it is put to `decide`.
pub(crate) fn evaluate(condition: &[Token], decide: Decide) -> Option<bool> {
    let condition = flattened(condition);
    match condition.comma_separated().next()? {
        [constant] if constant.is_any(&["true", "false"]) => Some(constant.is("true")),
        [name] => decide(&Flag { name: name.name()?, value: None, place: name.place }),
        [name, equals, value] if equals.is("=") => {
            let place = name.place.to(value.place);
            decide(&Flag { name: name.name()?, value: Some(value.string()?), place })
        }
        [operator, group] => {
            let parts = group.inside(Delimiter::Parenthesis)?.comma_separated();
            let values: Vec<_> = parts.map(|part| evaluate(part, decide)).collect();
            let settled_by = |value| match values.contains(&Some(value)) {
                true => Some(value),
                false => (!values.contains(&None)).then_some(!value),
            };
            match &**operator.name()? {
                "not" => values.first()?.map(|value| !value),
                "any" => settled_by(true),
                "all" => settled_by(false),
                _ => None,
            }
        }
        _ => None,
    }
}

/// What a list of attributes comes to.
#[derive(Default)]
pub(crate) struct Configured {
    /// No judge compiles it.
    pub(crate) is_off: bool,
    /// The conditions that stay open.
    pub(crate) open: Vec<Tokens>,
    /// The other attributes, with those of each `cfg_attr` that may apply.
    pub(crate) attributes: Vec<Attribute>,
    /// Those of them that only some judges apply.
    pub(crate) uncertain: Vec<Attribute>,
}

impl Configured {
    pub(crate) fn new(attributes: &[Attribute], decide: Decide) -> Configured {
        let mut configured = Configured::default();
        attributes.iter().for_each(|attribute| configured.add(attribute, true, decide));
        configured
    }

    fn add(&mut self, attribute: &Attribute, is_certain: bool, decide: Decide) {
        match attribute.arguments() {
            Some(condition) if attribute.is("cfg") && is_certain => {
                match evaluate(condition, decide) {
                    Some(holds) => self.is_off |= !holds,
                    None => self.open.push(condition.clone()),
                }
            }
            Some(arguments) if attribute.is("cfg_attr") => {
                let holds = evaluate(arguments, decide);
                for part in arguments.comma_separated().skip(1).filter(|_| holds != Some(false)) {
                    let inner = Attribute { tokens: flattened(part).into(), ..attribute.clone() };
                    self.add(&inner, is_certain && holds.is_some(), decide);
                }
            }
            None if attribute.is("test") || attribute.is("bench") => self.is_off |= is_certain,
            _ => {
                self.attributes.push(attribute.clone());
                self.uncertain.extend((!is_certain).then(|| attribute.clone()));
            }
        }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.is(name))
    }
}
