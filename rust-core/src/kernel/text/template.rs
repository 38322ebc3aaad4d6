use std::sync::Arc;

use once_cell::sync::Lazy;
use regex_lite::{Captures, Regex};
use smol_str::{SmolStr, format_smolstr};

use crate::kernel::config::unknown;

/// An owner's text, with its colour codes and placeholders turned into tags.
#[derive(Clone, Debug, Default)]
pub struct Template(pub Arc<[Piece]>);

#[derive(Clone, Debug)]
pub enum Piece {
    Markup(SmolStr),
    /// `{player}`
    Argument(SmolStr),
    /// `{/prestige confirm}`
    Command(SmolStr),
}

pub const COLOURS: [&str; 16] = [
    "black",
    "dark_blue",
    "dark_green",
    "dark_aqua",
    "dark_red",
    "dark_purple",
    "gold",
    "gray",
    "dark_gray",
    "blue",
    "green",
    "aqua",
    "red",
    "light_purple",
    "yellow",
    "white",
];

const OPENERS: [char; 5] = ['{', '%', '&', '§', '<'];

/// A colour code also ends bold and the like. `<reset>` would end the enclosing `<part>` too.
const UNDECORATED: &str = "<!b><!i><!u><!st><!obf>";

/// It is tried only where one of [`OPENERS`] stands, since a search costs as much as the rest of reading a config.
static SPECIAL: Lazy<Regex> = Lazy::new(|| {
    let pattern = r"(?xi) ^(?:
        \{ (?<argument> [a-z_]+ ) \}
        | \{/ (?<command> [a-z][a-z\ -]* ) \}
        | % (?<placeholder> [a-z][a-z0-9-]*_[^%\s]+ ) %
        | [&§] (?: \# (?<hex> [0-9a-f]{6} ) | x (?<spread> (?:[&§][0-9a-f]){6} ) | (?<code> [0-9a-fk-or] ) )
        | <reset> )";
    Regex::new(pattern).expect("a valid pattern")
});

impl Template {
    pub fn parse(text: &str) -> Self {
        let (mut pieces, mut rest) = (Vec::new(), text.trim_end_matches('\n'));
        while let Some((at, found)) =
            rest.match_indices(OPENERS).find_map(|(at, _)| Some((at, SPECIAL.captures(&rest[at..])?)))
        {
            pieces.extend((at > 0).then(|| Piece::Markup(rest[..at].into())));
            pieces.push(piece_of(&found));
            rest = &rest[at + found[0].len()..];
        }
        pieces.extend((!rest.is_empty()).then(|| Piece::Markup(rest.into())));
        Self(pieces.into())
    }

    pub fn arguments(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().filter_map(|piece| if let Piece::Argument(name) = piece { Some(name.as_str()) } else { None })
    }

    /// Refuses an argument that is not among `given`.
    pub fn check<'a>(&self, given: impl Iterator<Item = &'a str> + Clone) -> Result<(), String> {
        let stray = self.arguments().find(|name| given.clone().all(|known| known != *name));
        stray.map_or(Ok(()), |name| Err(unknown("{argument}", name, given)))
    }
}

fn piece_of(found: &Captures<'_>) -> Piece {
    let group = |name| found.name(name).map(|group| group.as_str());
    if let Some(name) = group("argument") {
        return Piece::Argument(name.to_ascii_lowercase().into());
    }
    if let Some(line) = group("command") {
        return Piece::Command(line.into());
    }
    if let Some(name) = group("placeholder") {
        return Piece::Markup(format_smolstr!("<placeholder:{}>", hex::encode(name)));
    }
    if let Some(digits) = group("hex").or(group("spread")) {
        return Piece::Markup(format_smolstr!("{UNDECORATED}<#{}>", digits.replace(['&', '§'], "")));
    }
    Piece::Markup(match group("code").unwrap_or("r").to_ascii_lowercase().as_str() {
        "k" => "<obf>".into(),
        "l" => "<b>".into(),
        "m" => "<st>".into(),
        "n" => "<u>".into(),
        "o" => "<i>".into(),
        code => format_smolstr!(
            "{UNDECORATED}<{}>",
            usize::from_str_radix(code, 16).map_or("white", |index| COLOURS[index])
        ),
    })
}
