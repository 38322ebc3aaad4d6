//! A feature's own letters to the shared profile. Any server may apply one, even if the feature is off there, so a memo
//! holds all that its sender's config has to say about it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::commands::{Parameter, Usage};
use super::{Feature, Installer, Scene, Turn, Wish, section_of};
use crate::model::{EVERYONE, Mail, PlayerId, Who};

fn line(name: &str, memo: &impl Serialize) -> String {
    format!("{name} {EVERYONE} {}", section_of(memo))
}

impl<F: Feature> Installer<'_, '_, F> {
    /// `name` is in letters that wait, so it never changes. `apply` has the turn of the shared profile.
    pub fn memos<M: DeserializeOwned>(
        &mut self,
        name: &'static str,
        apply: impl Fn(&mut F, &mut F::State, &mut Turn<'_>, M) + Send + Sync + 'static,
    ) {
        let usage = Usage::internal(name, Parameter::player_or_everyone()).with(Parameter::words("memo"));
        self.command(usage, move |feature, shared, turn, arguments| {
            let memo = serde_json::from_str(&arguments.required::<String>("memo"));
            memo.map(|memo| apply(feature, shared, turn, memo)).map_err(|_| message!("mail.no-command"))
        });
    }
}

impl Scene<'_> {
    pub fn memo(&mut self, name: &str, memo: &impl Serialize) {
        self.server.wishes.push_back(Wish::Grant { to: PlayerId::EVERYONE, line: line(name, memo) });
    }
}

impl Turn<'_> {
    /// Sends it in the same commit as the rest of this turn.
    pub fn enclose(&mut self, name: &str, memo: &impl Serialize) {
        self.post(Who::Id(PlayerId::EVERYONE), Mail::Grant { line: line(name, memo) });
    }
}
