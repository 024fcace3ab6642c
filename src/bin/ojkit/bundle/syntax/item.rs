//! Where items start and end, and what they are called.

use super::{Delimiter, Name, Path, Place, Token, TokenSlice, Tokens, flattened};

#[derive(Clone)]
pub(crate) struct Attribute {
    /// From the `#` to the `]`, or the whole of a doc comment.
    pub(crate) place: Place,
    /// Whether it is `#![...]`.
    pub(crate) is_inner: bool,
    /// What is between the brackets.
    pub(crate) tokens: Tokens,
}

impl Attribute {
    /// The attribute that `tokens` start with, and how many of them it takes.
    pub(crate) fn parse(tokens: &[Token]) -> Option<(Attribute, usize)> {
        let is_inner = tokens.has(1, "!");
        let brackets = tokens.get(1 + usize::from(is_inner)).filter(|_| tokens.has(0, "#"))?;
        let inside = flattened(brackets.inside(Delimiter::Bracket)?).into();
        let place = tokens[0].place.to(brackets.place);
        Some((Attribute { place, is_inner, tokens: inside }, 2 + usize::from(is_inner)))
    }

    /// All the inner or all the outer attributes at the start of `tokens`, and their length.
    pub(crate) fn leading(tokens: &[Token], inner: bool) -> (Vec<Attribute>, usize) {
        let (mut attributes, mut at) = (Vec::new(), 0);
        while let Some((attribute, length)) = Attribute::parse(&tokens[at..])
            && attribute.is_inner == inner
        {
            attributes.push(attribute);
            at += length;
        }
        (attributes, at)
    }

    pub(crate) fn is(&self, name: &str) -> bool {
        self.tokens.has(0, name)
    }

    /// What is in the parentheses of `name(...)`.
    pub(crate) fn arguments(&self) -> Option<&Tokens> {
        self.tokens.get(1)?.inside(Delimiter::Parenthesis)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keyword {
    Mod,
    Use,
    ExternCrate,
    /// `extern "C" { ... }`
    ExternBlock,
    Fn,
    /// A `const` or a `static`.
    Constant,
    /// A `struct` or a `union`.
    Struct,
    Enum,
    Type,
    Trait,
    Impl,
    MacroRules,
    /// `name! { ... }`
    Invocation,
}

/// An item, in its three parts.
pub(crate) struct Syntax<'a> {
    pub(crate) attributes: Vec<Attribute>,
    /// `pub`, `pub(...)` or nothing.
    pub(crate) visibility: &'a [Token],
    /// From the keyword, or a macro's path, to the end.
    pub(crate) tokens: &'a [Token],
    /// `None` for what is no item.
    pub(crate) keyword: Option<Keyword>,
    /// Every token, with the attributes.
    pub(crate) whole: &'a [Token],
}

impl<'a> Syntax<'a> {
    /// The item that `tokens` start with, of which there must be at least one.
    pub(crate) fn first(tokens: &'a [Token]) -> Syntax<'a> {
        let (attributes, start) = Attribute::leading(tokens, false);
        let visibility = &tokens[start..start + visibility_length(&tokens[start..])];
        let (keyword, qualifiers) = keyword(&tokens[start + visibility.len()..]);
        let start = start + visibility.len() + qualifiers;
        let end = (start + length(keyword, &tokens[start..])).max(1);
        Syntax {
            attributes,
            visibility,
            tokens: &tokens[start..end],
            keyword,
            whole: &tokens[..end],
        }
    }

    /// The keyword of the item that `tokens` start with, without looking for its end.
    pub(crate) fn peek(tokens: &[Token]) -> Option<Keyword> {
        let rest = &tokens[Attribute::leading(tokens, false).1..];
        keyword(&rest[visibility_length(rest)..]).0
    }

    pub(crate) fn all(mut tokens: &'a [Token]) -> impl Iterator<Item = Syntax<'a>> {
        std::iter::from_fn(move || {
            let item = (!tokens.is_empty()).then(|| Syntax::first(tokens))?;
            tokens = &tokens[item.whole.len()..];
            Some(item)
        })
    }

    pub(crate) fn place(&self) -> Place {
        self.whole[0].place.to(self.whole[self.whole.len() - 1].place)
    }

    /// The word that it defines.
    pub(crate) fn name_token(&self) -> Option<&'a Token> {
        let at = match self.keyword? {
            Keyword::Use | Keyword::Impl | Keyword::ExternBlock | Keyword::Invocation => {
                return None;
            }
            Keyword::MacroRules | Keyword::ExternCrate => 2,
            _ => 1 + usize::from(self.tokens.has(1, "mut")),
        };
        self.tokens.get(at).filter(|token| token.name().is_some())
    }

    pub(crate) fn name(&self) -> Option<Name> {
        self.name_token()?.name().cloned()
    }

    /// The braces that it ends with.
    pub(crate) fn body(&self) -> Option<&'a Token> {
        self.tokens.last().filter(|last| last.inside(Delimiter::Brace).is_some())
    }
}

pub(crate) fn visibility_length(tokens: &[Token]) -> usize {
    let is_scope = |inside: &Tokens| {
        inside.has(0, "in")
            || matches!(&inside[..], [only] if only.is_any(&["crate", "self", "super"]))
    };
    let scope = tokens.get(1).and_then(|group| group.inside(Delimiter::Parenthesis));
    if tokens.has(0, "pub") { 1 + usize::from(scope.is_some_and(is_scope)) } else { 0 }
}

/// The keyword after qualifiers such as `const unsafe extern "C"`, and how many tokens those are.
fn keyword(tokens: &[Token]) -> (Option<Keyword>, usize) {
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let next = tokens.get(at + 1);
        let before_word = next.is_some_and(|next| next.name().is_some());
        let keyword = match token.name().map_or("", |name| name) {
            "const"
                if next.is_some_and(|next| next.is_any(&["fn", "unsafe", "async", "extern"])) =>
            {
                None
            }
            "unsafe" | "async" | "default" | "safe" | "auto" if before_word => None,
            "extern" if tokens.has(at + 1, "crate") => Some(Keyword::ExternCrate),
            "extern" => {
                let abi = usize::from(next.is_some_and(|next| next.string().is_some()));
                if !tokens.has(at + abi + 1, "fn") {
                    return (Some(Keyword::ExternBlock), at);
                }
                at += abi;
                None
            }
            "mod" if before_word => Some(Keyword::Mod),
            "use" if !tokens.has(at + 1, "<") => Some(Keyword::Use),
            "fn" if before_word => Some(Keyword::Fn),
            "const" | "static" if before_word => Some(Keyword::Constant),
            "struct" | "union" if before_word && !tokens.has(at + 1, "as") => Some(Keyword::Struct),
            "enum" if before_word => Some(Keyword::Enum),
            "type" if before_word => Some(Keyword::Type),
            "trait" if before_word => Some(Keyword::Trait),
            "impl" => Some(Keyword::Impl),
            "macro_rules" if tokens.has(at + 1, "!") => Some(Keyword::MacroRules),
            _ => {
                let call = Path::parse(tokens).filter(|&(_, length)| tokens.has(length, "!"));
                return (call.map(|_| Keyword::Invocation), 0);
            }
        };
        if keyword.is_some() {
            return (keyword, at);
        }
        at += 1;
    }
    (None, 0)
}

/// How many tokens an item takes, from its keyword on.
fn length(keyword: Option<Keyword>, tokens: &[Token]) -> usize {
    let mut angles = 0;
    let last = tokens.iter().position(|token| match keyword {
        _ if token.is(";") => true,
        Some(Keyword::Use | Keyword::ExternCrate | Keyword::Constant | Keyword::Type) => false,
        Some(Keyword::MacroRules | Keyword::Invocation) => token.contents().is_some(),
        _ => {
            // Braces inside angle brackets are a constant argument.
            angles += token.angles();
            angles <= 0 && token.inside(Delimiter::Brace).is_some()
        }
    });
    let Some(last) = last else { return tokens.len() };
    let is_macro = matches!(keyword, Some(Keyword::MacroRules | Keyword::Invocation));
    last + 1 + usize::from(is_macro && tokens.has(last + 1, ";"))
}

/// How many tokens the statement, field or arm at the start of `tokens` takes, if that is certain.
/// Otherwise the error is a number that it takes at least.
pub(crate) fn node_length(tokens: &[Token]) -> Result<usize, usize> {
    let start = Attribute::leading(tokens, false).1;
    if Syntax::peek(tokens).is_some_and(|keyword| keyword != Keyword::Invocation) {
        return Ok(Syntax::first(tokens).whole.len());
    }
    let is_let = tokens.has(start, "let");
    for (at, token) in tokens.iter().enumerate().skip(start) {
        let continues =
            tokens.get(at + 1).is_some_and(|next| next.is_any(&["else", ".", "?", ";"]));
        let closes = !is_let && !continues && token.inside(Delimiter::Brace).is_some();
        if token.is(";") || (closes && at == start) {
            return Ok(at + 1);
        } else if closes || (!is_let && token.is(",")) {
            return Err(at + 1);
        }
    }
    Err(tokens.len())
}

/// An `impl`'s header, without its bounds.
pub(crate) struct ImplHeader<'a> {
    pub(crate) parameters: Vec<Name>,
    /// The trait and its arguments, or nothing.
    pub(crate) of_trait: &'a [Token],
    pub(crate) for_type: &'a [Token],
}

impl<'a> ImplHeader<'a> {
    /// `tokens` go from `impl` to just before the body.
    pub(crate) fn parse(tokens: &'a [Token]) -> ImplHeader<'a> {
        let (parameters, length) = generic_parameters(&tokens[1..]);
        let rest = &tokens[1 + length..];
        let rest = &rest[..rest.iter().position(|token| token.is("where")).unwrap_or(rest.len())];
        // `for<'a>` binds a lifetime, while `for <T as U>::V` is the type.
        let binds_lifetime = |at: usize| {
            matches!(rest.get(at + 2), Some(Token { kind: super::Kind::Lifetime(_), .. }))
                && rest.has(at + 1, "<")
        };
        match (0..rest.len()).find(|&at| rest[at].is("for") && !binds_lifetime(at)) {
            Some(at) => ImplHeader { parameters, of_trait: &rest[..at], for_type: &rest[at + 1..] },
            None => ImplHeader { parameters, of_trait: &[], for_type: rest },
        }
    }
}

/// The names in the `<A, const B: usize>` that `tokens` may start with, and its length.
pub(crate) fn generic_parameters(tokens: &[Token]) -> (Vec<Name>, usize) {
    let (mut names, mut depth) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate().take_while(|_| tokens.has(0, "<")) {
        if depth == 1 && tokens[at - 1].is_any(&["<", ",", "const"]) {
            names.extend(token.name().cloned());
        }
        depth += token.angles();
        if depth == 0 {
            return (names, at + 1);
        }
    }
    (Vec::new(), 0)
}
