//! What players read, put into each one's language only when it is shown.

mod languages;
mod plain;
mod template;
mod wording;

use std::fmt::Display;
use std::sync::Arc;

use smol_str::{SmolStr, ToSmolStr};

pub use self::chosen::{check_name, inert};
pub use self::languages::{Language, Languages, language_code};
pub use self::plain::plain_text;
use self::template::{Piece, Template};
pub use self::wording::{Wording, Written};
use super::commands::Commands;
use crate::model::{Amount, Decimal, Factor, Markup, Span};

pub type Arguments = Vec<(&'static str, Text)>;

#[derive(Clone, Debug)]
pub enum Text {
    /// A key of the language files.
    Message(&'static str, Arguments),
    /// Text from an owner's config.
    Worded(Wording, Arguments),
    /// Text that a player chose or typed, which never becomes markup.
    Literal(SmolStr),
    /// A number, or other text that the engine made and that holds no markup.
    Figure(SmolStr),
    Amount(Amount),
    /// A command without its slash, which is shown as it has to be typed on this server.
    Command(String),
    Joined(&'static str, Vec<Text>),
    Shared(Arc<Text>),
}

/// A message of the language files with its arguments: `message!("guild.ranked-up", rank = 2)`.
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::kernel::text::Text::Message($key, vec![$((stringify!($name), $value.into())),*])
    };
}

// After the macro, which it uses.
mod chosen;

impl Text {
    pub fn literal(text: impl AsRef<str>) -> Self {
        Self::Literal(text.as_ref().into())
    }

    pub fn figure(figure: impl Display) -> Self {
        Self::Figure(figure.to_smolstr())
    }

    /// `iron_ore` as `iron ore`.
    pub fn game_name(name: &str) -> Self {
        Self::literal(name.replace('_', " "))
    }

    /// With its thousands grouped.
    pub fn count(count: impl Into<u64>) -> Self {
        Self::Amount(Amount::whole(count.into()))
    }

    pub fn lines(lines: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined("\n", lines.into_iter().collect())
    }

    pub fn listed(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(", ", items.into_iter().collect())
    }
}

macro_rules! figures {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Text {
            fn from(figure: $kind) -> Self {
                Self::figure(figure)
            }
        }
    )*};
}

figures!(u32, u64, usize, Factor, Span, Decimal);

impl From<Amount> for Text {
    fn from(amount: Amount) -> Self {
        Self::Amount(amount)
    }
}

impl From<&Wording> for Text {
    fn from(wording: &Wording) -> Self {
        wording.with(Vec::new())
    }
}

/// Renders text for readers of one language.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub language: &'a Language,
    pub commands: &'a Commands,
}

impl Voice<'_> {
    pub fn render(&self, text: &Text) -> Markup {
        let mut markup = String::with_capacity(200);
        self.write(text, &mut markup);
        Markup(markup)
    }

    /// None for a message that the owner has emptied.
    pub fn lines(&self, text: &Text) -> Vec<Markup> {
        match self.render(text) {
            line if !line.0.is_empty() && !line.0.contains('\n') => vec![line],
            Markup(lines) => lines.lines().map(|line| Markup(line.into())).collect(),
        }
    }

    fn write(&self, text: &Text, out: &mut String) {
        match text {
            Text::Message(key, arguments) => self.fill(self.language.message(key), arguments, out),
            Text::Worded(wording, arguments) => self.fill(wording.pick(self.language), arguments, out),
            Text::Literal(literal) => {
                let shown: String = literal.chars().filter(|c| *c != '§' && !c.is_control()).collect();
                out.extend(["<text:", &hex::encode(shown), ">"]);
            }
            Text::Figure(figure) => out.push_str(figure),
            Text::Amount(amount) => out.push_str(&amount.readable(self.language.thousands_separator())),
            Text::Command(line) => out.push_str(&self.commands.typed(line)),
            Text::Joined(separator, parts) => {
                let start = out.len();
                for part in parts {
                    let before = out.len();
                    out.push_str(if before > start { separator } else { "" });
                    if !self.write_enclosed(part, out) {
                        out.truncate(before);
                    }
                }
            }
            Text::Shared(shared) => self.write(shared, out),
        }
    }

    fn fill(&self, template: &Template, arguments: &Arguments, out: &mut String) {
        for piece in template.0.iter() {
            match piece {
                Piece::Markup(markup) => out.push_str(markup),
                Piece::Command(line) => out.push_str(&self.commands.typed(line)),
                Piece::Argument(name) => {
                    let (_, value) =
                        arguments.iter().find(|(given, _)| given == &name.as_str()).expect("arguments are checked");
                    self.write_enclosed(value, out);
                }
            }
        }
    }

    /// Keeps the colours of `text` from running on into what follows. False if it was empty.
    fn write_enclosed(&self, text: &Text, out: &mut String) -> bool {
        let start = out.len();
        self.write(text, out);
        let written = &out[start..];
        if !matches!(text, Text::Literal(_) | Text::Figure(_)) && written.contains('<') && !written.contains('\n') {
            out.insert_str(start, "<part>");
            out.push_str("</part>");
        }
        out.len() > start
    }
}
