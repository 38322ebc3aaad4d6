use std::any::Any;
use std::fmt;
use std::str::FromStr;

use crate::kernel::config::{Name, nearest};
use crate::kernel::text::Text;
use crate::kernel::{Registry, Rules, Scene, Server};
use crate::model::{Amount, EVERYONE, Fraction, PlayerId, Profile, Span, Who};

type Value = Box<dyn Any>;
type Parse = dyn Fn(&str, &Rules) -> Result<Value, Text> + Send + Sync;
/// It is given what has been typed of the word, and may leave out what does not start so.
type Suggest = dyn Fn(&Rules, &Server, &str) -> Vec<String> + Send + Sync;

/// A client asks again with each letter.
const MOST_NAMES_SUGGESTED: usize = 100;
const PLAYER: &str = "player";
const RECIPIENT: &str = "recipient";

/// One word of a command that the sender chooses.
pub struct Parameter {
    name: &'static str,
    optional: bool,
    /// It takes every word that is left.
    pub(super) is_rest: bool,
    parse: Box<Parse>,
    suggest: Box<Suggest>,
}

/// The values of a command's parameters, by their names.
pub struct Arguments(Vec<(&'static str, Value)>);

impl FromIterator<(&'static str, Value)> for Arguments {
    fn from_iter<I: IntoIterator<Item = (&'static str, Value)>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl Arguments {
    pub fn optional<T: Clone + 'static>(&self, name: &str) -> Option<T> {
        let (_, value) = self.0.iter().find(|(own, _)| *own == name)?;
        Some(value.downcast_ref::<T>().expect("a parameter is read as its own type").clone())
    }

    pub fn required<T: Clone + 'static>(&self, name: &str) -> T {
        self.optional(name).expect("a required parameter")
    }

    /// The optional `page`, from 1.
    pub fn page(&self) -> u32 {
        self.optional("page").unwrap_or(1).max(1)
    }

    pub fn is_confirmed(&self) -> bool {
        self.optional::<()>("confirm").is_some()
    }

    pub fn player(&self) -> Option<Who> {
        self.optional(PLAYER)
    }
}

/// A word of the sender's, cut so that it cannot flood the reply.
pub fn quoted(word: &str) -> Text {
    Text::literal(word.chars().take(48).collect::<String>())
}

pub fn known_player(who: &Who, profile: Option<Profile>) -> Result<Profile, Text> {
    profile.ok_or_else(|| message!("commands.no-such-player", player = quoted(&who.to_string())))
}

pub fn not_among<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Text {
    const MOST_LISTED: usize = 12;
    let names: Vec<_> = names.into_iter().collect();
    if let Some(name) = nearest(word, names.iter().copied()) {
        return message!("commands.misspelt", word = quoted(word), nearest = Text::literal(name));
    }
    let listed = names.iter().copied().take(MOST_LISTED).chain((names.len() > MOST_LISTED).then_some("…"));
    message!("commands.not-a-choice", word = quoted(word), choices = Text::listed(listed.map(Text::literal)))
}

impl Parameter {
    fn new<T: 'static>(
        name: &'static str,
        parse: impl Fn(&str, &Rules) -> Result<T, Text> + Send + Sync + 'static,
        suggest: impl Fn(&Rules, &Server) -> Vec<String> + Send + Sync + 'static,
    ) -> Self {
        let parse = Box::new(move |word: &str, rules: &Rules| Ok(Box::new(parse(word, rules)?) as Value));
        Self {
            name,
            optional: false,
            is_rest: false,
            parse,
            suggest: Box::new(move |rules, server, _| suggest(rules, server)),
        }
    }

    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    /// The player whom the command is about: a name or a UUID, online or not.
    pub fn player() -> Self {
        Self::someone(PLAYER, None)
    }

    /// The same, or `*` for the profile that everyone shares.
    pub fn player_or_everyone() -> Self {
        Self::someone(PLAYER, Some(EVERYONE))
    }

    /// A [`Who`] that the command is not about.
    pub fn recipient() -> Self {
        Self::someone(RECIPIENT, None)
    }

    fn someone(name: &'static str, everyone: Option<&'static str>) -> Self {
        let parse = move |word: &str, _: &Rules| {
            let who = if everyone == Some(word) { Some(Who::Id(PlayerId::EVERYONE)) } else { Who::parse(word) };
            who.ok_or_else(|| message!("commands.not-a-player", word = quoted(word)))
        };
        let suggest = move |_: &Rules, server: &Server, begun: &str| {
            let names = server.players.named_like(begun).take(MOST_NAMES_SUGGESTED).map(|player| player.command_word());
            names.chain(everyone.map(String::from)).collect()
        };
        Self { suggest: Box::new(suggest), ..Self::new(name, parse, |_, _| Vec::new()) }
    }

    /// Any word, as a `String`.
    pub fn word(name: &'static str) -> Self {
        Self::new(name, |word, _| Ok(word.to_string()), |_, _| Vec::new())
    }

    /// The rest of the line, as a `String`.
    pub fn words(name: &'static str) -> Self {
        Self { is_rest: true, ..Self::word(name) }
    }

    pub fn suggesting(self, suggest: impl Fn(&Rules, &Server) -> Vec<String> + Send + Sync + 'static) -> Self {
        Self { suggest: Box::new(move |rules, server, _| suggest(rules, server)), ..self }
    }

    /// The id of something that the config declares.
    pub fn declared<K: 'static>(name: &'static str, registry: fn(&Rules) -> &Registry<K>) -> Self {
        let parse = move |word: &str, rules: &Rules| {
            registry(rules).find(&Name::normal(word)).ok_or_else(|| not_among(word, registry(rules).names()))
        };
        Self::new(name, parse, move |rules, _| registry(rules).names().map(String::from).collect())
    }

    /// An [`crate::kernel::ItemId`].
    pub fn item() -> Self {
        let parse =
            |word: &str, rules: &Rules| rules.item_called(word).ok_or_else(|| not_among(word, rules.items.names()));
        Self::new("item", parse, |rules, _| rules.items.names().map(String::from).collect())
    }

    pub fn confirm() -> Self {
        Self::choice("confirm", [("confirm", ())]).optional()
    }

    pub fn choice<T: Clone + Send + Sync + 'static>(
        name: &'static str,
        choices: impl IntoIterator<Item = (impl Into<String>, T)>,
    ) -> Self {
        let (words, values): (Vec<String>, Vec<T>) =
            choices.into_iter().map(|(word, value)| (word.into(), value)).unzip();
        let suggestions = words.clone();
        let parse = move |word: &str, _: &Rules| {
            let wanted = Name::normal(word);
            let found = words.iter().position(|choice| *choice == wanted);
            found.map(|index| values[index].clone()).ok_or_else(|| not_among(word, words.iter().map(String::as_str)))
        };
        Self::new(name, parse, move |_, _| suggestions.clone())
    }

    /// A value that is spelt as in a config file.
    pub fn spelt<T: FromStr + 'static>(
        name: &'static str,
        examples: &'static [&str],
        refusal: fn(Text) -> Text,
    ) -> Self {
        let parse = move |word: &str, _: &Rules| word.parse::<T>().map_err(|_| refusal(quoted(word)));
        Self::new(name, parse, |_, _| examples.iter().map(|example| example.to_string()).collect())
    }

    pub fn amount() -> Self {
        Self::spelt::<Amount>("amount", &["100", "1.5K", "1M"], |word| message!("commands.not-an-amount", word = word))
    }

    pub fn fraction(name: &'static str) -> Self {
        Self::spelt::<Fraction>(name, &["0.1", "25%"], |word| message!("commands.not-a-fraction", word = word))
    }

    pub fn duration() -> Self {
        Self::spelt::<Span>("duration", &["30m", "1h", "7d"], |word| message!("commands.not-a-duration", word = word))
    }

    /// A `u32`.
    pub fn whole(name: &'static str) -> Self {
        let parse = |word: &str, _: &Rules| {
            let whole = word.parse().ok().and_then(Amount::to_whole::<u32>);
            whole.ok_or_else(|| message!("commands.not-whole", word = quoted(word)))
        };
        Self::new(name, parse, |_, _| Vec::new())
    }

    pub fn page() -> Self {
        Self::whole("page").optional()
    }

    pub(super) fn is_optional(&self) -> bool {
        self.optional
    }

    pub(super) fn is_player(&self) -> bool {
        self.name == PLAYER
    }

    pub(super) fn parse(&self, word: &str, rules: &Rules) -> Result<(&'static str, Value), Text> {
        Ok((self.name, (self.parse)(word, rules)?))
    }

    pub(super) fn suggest(&self, begun: &str, scene: &Scene<'_>) -> Vec<String> {
        (self.suggest)(scene.rules, scene.server, begun)
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = if self.name == RECIPIENT { PLAYER } else { self.name };
        if self.optional { write!(f, "[{name}]") } else { write!(f, "<{name}>") }
    }
}
