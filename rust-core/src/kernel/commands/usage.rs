use super::{Arguments, Parameter};
use crate::kernel::text::Text;
use crate::kernel::{Rules, Scene};
use crate::model::Holders;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// A command of its own, for everyone.
    Player,
    /// Under `/cumbre`, for everyone.
    Under,
    /// Under `/cumbre`, for operators.
    Staff,
    /// A staff command that changes the player whom it names first. It reaches them wherever and whenever they are.
    Grant,
    /// A grant that only the engine sends. Nobody can type it, no log shows it, and it works while its feature is off.
    Internal,
}

/// How one form of a command is written, and who may use it.
pub struct Usage {
    /// The command's name, and any fixed words after it.
    words: &'static str,
    reach: Reach,
    parameters: Vec<Parameter>,
    /// Naming another player takes one of these. The first is Cumbre's own.
    pub for_others: &'static [&'static str],
    pub help: Text,
}

impl Usage {
    pub fn player(words: &'static str, help: Text) -> Self {
        Self { words, reach: Reach::Player, parameters: Vec::new(), for_others: &[], help }
    }

    pub fn under_root(words: &'static str, help: Text) -> Self {
        Self { reach: Reach::Under, ..Self::player(words, help) }
    }

    pub fn staff(words: &'static str, help: Text) -> Self {
        Self { reach: Reach::Staff, ..Self::player(words, help) }
    }

    pub fn grant(words: &'static str, help: Text, to: Parameter) -> Self {
        Self { reach: Reach::Grant, ..Self::player(words, help) }.with(to)
    }

    pub fn internal(words: &'static str, to: Parameter) -> Self {
        Self { reach: Reach::Internal, ..Self::player(words, Text::lines([])) }.with(to)
    }

    pub fn is_grant(&self) -> bool {
        matches!(self.reach, Reach::Grant | Reach::Internal)
    }

    pub fn is_internal(&self) -> bool {
        self.reach == Reach::Internal
    }

    /// Reads only the player of a grant, for when the rest cannot be checked.
    pub fn parse_recipient(&self, words: &[&str], rules: &Rules) -> Option<Result<Arguments, Text>> {
        let fits = !self.readings(words.len()).is_empty();
        fits.then(|| [self.parameters[0].parse(words[0], rules)].into_iter().collect())
    }

    fn is_for_staff(&self) -> bool {
        matches!(self.reach, Reach::Staff | Reach::Grant)
    }

    pub fn with(mut self, parameter: Parameter) -> Self {
        self.parameters.push(parameter);
        self
    }

    /// Adds an optional player, whom only holders of one of `permissions` may name, if there are any.
    pub fn or_another_player(self, permissions: &'static [&'static str]) -> Self {
        Self { for_others: permissions, ..self }.with(Parameter::player().optional())
    }

    pub fn name(&self) -> &'static str {
        self.words.split(' ').next().unwrap_or(self.words)
    }

    /// Whether its words start with all of the other's.
    pub fn extends(&self, other: &Self) -> bool {
        self.words.strip_prefix(other.words).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    }

    pub fn has_label(&self) -> bool {
        self.reach == Reach::Player
    }

    pub fn names_a_player(&self) -> bool {
        self.parameters.iter().any(Parameter::is_player)
    }

    pub fn permission(&self) -> String {
        format!("cumbre.{}{}", if self.is_for_staff() { "admin." } else { "" }, self.name())
    }

    pub fn holders(&self) -> Holders {
        if self.is_for_staff() { Holders::Operators } else { Holders::Everyone }
    }

    /// `/cumbre eco give <player> <currency> <amount>`
    pub fn shown(&self) -> Text {
        let parameters = self.parameters.iter().map(|parameter| Text::literal(parameter.to_string()));
        Text::Joined(
            " ",
            [Text::Command(self.words.into())]
                .into_iter()
                .chain(parameters)
                .chain(self.is_grant().then(|| Text::figure("[--id order]")))
                .collect(),
        )
    }

    fn fixed_words(&self) -> impl Iterator<Item = &'static str> {
        self.words.split(' ').skip(1)
    }

    pub(super) fn after_fixed_words<'w>(&self, words: &'w [&'w str]) -> Option<&'w [&'w str]> {
        self.fixed_words().try_fold(words, |words, fixed| {
            words.split_first().filter(|(word, _)| word.eq_ignore_ascii_case(fixed)).map(|(_, rest)| rest)
        })
    }

    /// Reads `words` as the parameters, in every way that fits. Optional ones may be left out anywhere, so a word can
    /// be a player or something else: ways without a player come first.
    pub fn parse(&self, words: &[&str], rules: &Rules) -> Vec<Result<Arguments, Text>> {
        let count = self.parameters.len();
        if words.len() > count && self.parameters.last().is_some_and(|last| last.is_rest) {
            return self.parse(&[&words[..count - 1], &[words[count - 1..].join(" ").as_str()]].concat(), rules);
        }
        let mut readings = self.readings(words.len());
        readings.sort_by_key(|reading| reading.iter().any(|parameter| parameter.is_player()));
        let parse = |reading: &Vec<&Parameter>| {
            reading.iter().zip(words).map(|(parameter, word)| parameter.parse(word, rules)).collect()
        };
        readings.iter().map(parse).collect()
    }

    /// Each choice of `count` parameters that has all the required ones, those with earlier parameters first.
    fn readings(&self, count: usize) -> Vec<Vec<&Parameter>> {
        let mut readings = vec![Vec::new()];
        for parameter in &self.parameters {
            let extend = |reading: Vec<_>| {
                let with = [&reading[..], &[parameter]].concat();
                [Some(with), parameter.is_optional().then_some(reading)].into_iter().flatten()
            };
            readings = readings.into_iter().flat_map(extend).collect();
        }
        readings.retain(|reading| reading.len() == count);
        readings
    }

    /// What could follow `words`, which come after the command's name.
    pub fn suggest(&self, words: &[&str], begun: &str, scene: &Scene<'_>, may_name_others: bool) -> Vec<String> {
        let Some(rest) = self.after_fixed_words(words) else {
            let on_track = self.fixed_words().zip(words).all(|(fixed, word)| word.eq_ignore_ascii_case(fixed));
            return self.fixed_words().nth(words.len()).filter(|_| on_track).map(String::from).into_iter().collect();
        };
        let readings = (rest.len() + 1..=self.parameters.len()).flat_map(|count| self.readings(count));
        readings
            .filter(|reading| {
                reading.iter().zip(rest).all(|(parameter, word)| parameter.parse(word, scene.rules).is_ok())
            })
            .filter(|reading| may_name_others || !reading.iter().any(|parameter| parameter.is_player()))
            .flat_map(|reading| reading[rest.len()].suggest(begun, scene))
            .collect()
    }
}
