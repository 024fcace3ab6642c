//! How many tokens a macro's `$name:expr` and the like take.

use proc_macro2::{Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};

use super::item::{Syntax, visibility_length};
use super::{Delimiter, Kind, Path, Token, TokenSlice};

/// A comma may be part of a fragment, as in `f::<A, B>()`. This many are tried as its end.
const MAX_COMMAS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fragment {
    Block,
    Expr,
    Ident,
    Item,
    Lifetime,
    Literal,
    Meta,
    Pat,
    /// A pattern without a `|` at its top.
    PatParam,
    Path,
    Stmt,
    Tree,
    Type,
    Vis,
}

impl Fragment {
    pub(super) fn named(name: &str, edition: u32) -> Option<Fragment> {
        Some(match name {
            "block" => Fragment::Block,
            "expr" | "expr_2021" => Fragment::Expr,
            "ident" => Fragment::Ident,
            "item" => Fragment::Item,
            "lifetime" => Fragment::Lifetime,
            "literal" => Fragment::Literal,
            "meta" => Fragment::Meta,
            "pat" if edition >= 2021 => Fragment::Pat,
            "pat" | "pat_param" => Fragment::PatParam,
            "path" => Fragment::Path,
            "stmt" => Fragment::Stmt,
            "tt" => Fragment::Tree,
            "ty" => Fragment::Type,
            "vis" => Fragment::Vis,
            _ => return None,
        })
    }

    /// Whether the next macro sees what it took as separate tokens.
    pub(super) fn is_transparent(self) -> bool {
        matches!(self, Fragment::Ident | Fragment::Lifetime | Fragment::Tree)
    }

    pub(crate) fn is_expression(self) -> bool {
        self == Fragment::Expr
    }

    /// How many of `tokens` it takes, if they start with one.
    pub(super) fn length(self, tokens: &[Token]) -> Option<usize> {
        let first = tokens.first().map(|first| &first.kind);
        let is_literal = |token: &Token| match &token.kind {
            Kind::Fragment(_, inner) => Fragment::Literal.length(inner) == Some(inner.len()),
            kind => matches!(kind, Kind::Literal(_)) || token.is_any(&["true", "false"]),
        };
        match (self, first) {
            (
                Fragment::Vis | Fragment::Item | Fragment::Block | Fragment::Meta | Fragment::Stmt,
                Some(Kind::Fragment(kind, _)),
            ) if *kind == self => Some(1),
            (Fragment::Vis, _) => Some(visibility_length(tokens)),
            (_, None) => None,
            (Fragment::Tree, _) => Some(1 + joined_to_angle(tokens)),
            (Fragment::Ident, Some(Kind::OwnCrate(_))) => Some(1),
            (Fragment::Ident, _) => tokens[0].name().filter(|_| !tokens[0].is("_")).map(|_| 1),
            (Fragment::Lifetime, Some(kind)) => matches!(kind, Kind::Lifetime(_)).then_some(1),
            (Fragment::Block, _) => tokens[0].inside(Delimiter::Brace).map(|_| 1),
            (Fragment::Literal, _) => {
                let sign = usize::from(tokens.has(0, "-"));
                is_literal(tokens.get(sign)?).then_some(sign + 1)
            }
            (Fragment::Item, _) => {
                let item = Syntax::first(tokens);
                let hides_keyword = matches!(item.tokens.first()?.kind, Kind::Fragment(..));
                (item.keyword.is_some() || hides_keyword).then_some(item.whole.len())
            }
            (Fragment::Meta, _) => {
                let path = Path::parse(tokens).map(|(_, length)| length);
                let path = path.or(tokens[0].name().map(|_| 1))?;
                match tokens.get(path) {
                    Some(next) if next.is("=") => {
                        Some(path + 1 + Fragment::Expr.length(&tokens[path + 1..])?)
                    }
                    next => {
                        Some(path + usize::from(next.is_some_and(|next| next.contents().is_some())))
                    }
                }
            }
            (Fragment::Stmt, _) if tokens.has(0, "let") => {
                Some(tokens.iter().position(|token| token.is(";")).unwrap_or(tokens.len()))
            }
            (Fragment::Stmt, _) => {
                Fragment::Expr.length(tokens).or_else(|| Fragment::Item.length(tokens))
            }
            _ => self.parsed_length(tokens),
        }
    }

    /// Asks `syn`, showing it no more than it needs, so that a long list takes linear time.
    fn parsed_length(self, tokens: &[Token]) -> Option<usize> {
        let ends = (0..tokens.len()).filter(|&at| tokens[at].is_any(&[",", ";", "=>"]));
        ends.chain([tokens.len()]).take(MAX_COMMAS).find_map(|end| {
            let trees: Vec<Vec<TokenTree>> = (0..end).map(|at| trees_of(&tokens[at..])).collect();
            let parser = |input: ParseStream| {
                match self {
                    Fragment::Pat => drop(syn::Pat::parse_multi_with_leading_vert(input)?),
                    Fragment::PatParam => drop(syn::Pat::parse_single(input)?),
                    Fragment::Path => drop(input.parse::<syn::TypePath>()?),
                    Fragment::Type => drop(input.parse::<syn::Type>()?),
                    _ => drop(input.parse::<syn::Expr>()?),
                }
                Ok(input.parse::<TokenStream>()?.into_iter().count())
            };
            let mut unread = parser.parse2(trees.iter().flatten().cloned().collect()).ok()?;
            let is_unread = |token: &&Vec<TokenTree>| {
                unread.checked_sub(token.len()).map(|rest| unread = rest).is_some()
            };
            Some(end - trees.iter().rev().take_while(is_unread).count())
        })
    }
}

/// How many more tokens make one operator with the `>` that `tokens` may start with.
pub(super) fn joined_to_angle(tokens: &[Token]) -> usize {
    let joins = |pair: &&[Token]| {
        pair[0].is(">") && pair[1].is_any(&[">", "="]) && pair[0].place.end == pair[1].place.start
    };
    tokens.windows(2).take(2).take_while(joins).count()
}

/// The first of `tokens`, for `syn`. What is inside brackets cannot move a fragment's end, so
/// something short that is legal anywhere takes its place.
fn trees_of(tokens: &[Token]) -> Vec<TokenTree> {
    let word = |name: &str| TokenTree::from(Ident::new(name, Span::call_site()));
    let group = |delimiter, inside: TokenStream| vec![Group::new(delimiter, inside).into()];
    match &tokens[0].kind {
        // These are names in some editions, and rarely keywords here.
        Kind::Word(name) if !["gen", "try", "async", "await"].contains(&&**name) => {
            vec![word(name)]
        }
        Kind::Literal(_) | Kind::Fragment(Fragment::Expr | Fragment::Literal, _) => {
            vec![Literal::u8_unsuffixed(0).into()]
        }
        Kind::Fragment(Fragment::Pat | Fragment::PatParam, _) => vec![word("_")],
        Kind::Fragment(Fragment::Block, _) | Kind::Group(Delimiter::Brace, _) => {
            group(Delimiter::Brace, TokenStream::new())
        }
        Kind::Group(delimiter, _) => group(*delimiter, word("x").into()),
        Kind::Lifetime(_) => vec![Punct::new('\'', Spacing::Joint).into(), word("a")],
        Kind::Punct(operator) => {
            let last = operator.len() - 1 + joined_to_angle(tokens);
            let spacing = |at| if at < last { Spacing::Joint } else { Spacing::Alone };
            let symbols = operator.char_indices();
            symbols.map(|(at, symbol)| Punct::new(symbol, spacing(at)).into()).collect()
        }
        _ => vec![word("x")],
    }
}
