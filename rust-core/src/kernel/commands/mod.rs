//! One declaration of a command gives its parsing, completion, help, permission and row in the docs.

mod parameter;
mod usage;

use indexmap::IndexMap;
use parking_lot::RwLock;
use serde::Deserialize;

pub use self::parameter::{Arguments, Parameter, known_player, not_among, quoted};
pub use self::usage::Usage;
use super::config::{At, Entries, Key, Name, unknown};
use super::{AnyColumn, Outcome, Scene, Setup, Turn};
use crate::model::Holders;

/// The one label that is always Cumbre's.
pub const ROOT: &str = "cumbre";

type PlayerHandler = dyn Fn(&mut dyn AnyColumn, &mut Turn<'_>, &Arguments) -> Outcome + Send + Sync;
type ServerHandler = dyn Fn(&mut dyn AnyColumn, &mut Scene<'_>, &Arguments) -> Outcome + Send + Sync;

pub enum Handler {
    Player(Box<PlayerHandler>),
    Server(Box<ServerHandler>),
}

/// One way to use a command, such as `rankup max`.
pub struct Form {
    pub usage: Usage,
    pub feature: usize,
    pub handler: Handler,
}

pub struct Command {
    /// Its name and aliases as commands of their own. It is also `/cumbre <declared name>`.
    pub labels: Vec<String>,
    pub permission: String,
    pub forms: Vec<Form>,
    /// If it is not, nobody can type it. Letters and items that hold it still work.
    is_enabled: bool,
}

/// The commands that are on, by their declared names.
#[derive(Default)]
pub struct Commands {
    by_name: IndexMap<&'static str, Command>,
    /// Labels that other plugins have. The host reports them only after it has seen the declaration.
    pub taken: RwLock<Vec<String>>,
}

#[derive(Deserialize)]
struct Settings {
    commands: Entries<Name, CommandSettings>,
}

#[derive(Deserialize)]
struct CommandSettings {
    enabled: Option<bool>,
    name: Option<At<Key>>,
    #[serde(default)]
    aliases: Vec<At<Key>>,
}

impl Commands {
    pub(super) fn read(forms: Vec<Form>, setup: &mut Setup<'_>) -> Self {
        let mut by_name = IndexMap::new();
        let (internal, forms): (Vec<_>, Vec<_>) = forms.into_iter().partition(|form| form.usage.is_internal());
        for form in forms {
            let (name, usage) = (form.usage.name(), &form.usage);
            let labels = if usage.has_label() { vec![name.into()] } else { Vec::new() };
            let permission = setup.permission(&usage.permission(), usage.holders());
            for (node, holders) in usage.for_others.iter().zip([Holders::Operators, Holders::Unregistered]) {
                setup.permission(node, holders);
            }
            by_name
                .entry(name)
                .or_insert(Command { labels, permission, forms: Vec::new(), is_enabled: true })
                .forms
                .push(form);
        }
        let mut commands = Self { by_name, taken: RwLock::default() };
        commands.apply(setup.reader.read("commands.yml"), setup);
        commands.by_name.retain(|_, command| {
            command
                .forms
                .retain(|form| setup.rules.on.contains(form.feature) || setup.rules.broken && form.usage.is_grant());
            !command.forms.is_empty()
        });
        let hidden =
            |form| Command { labels: Vec::new(), permission: String::new(), forms: vec![form], is_enabled: false };
        commands.by_name.extend(internal.into_iter().map(|form| (form.usage.name(), hidden(form))));
        commands
    }

    fn apply(&mut self, settings: Settings, setup: &mut Setup<'_>) {
        let mut chosen = Vec::new();
        for (name, settings) in settings.commands {
            let Some(command) = self.by_name.get_mut(name.0.as_str()) else {
                setup.reader.refuse(&name.origin, unknown("command", &name.0, self.by_name.keys().copied()));
                continue;
            };
            command.is_enabled = settings.enabled != Some(false);
            if !command.is_enabled || settings.name.is_some() {
                command.labels.clear();
            }
            let labels = settings.name.into_iter().chain(settings.aliases).filter(|_| command.is_enabled);
            chosen.extend(labels.map(|label| (name.0.clone(), label)));
        }
        for (name, label) in chosen {
            let holder = self.iter().find(|(_, command)| command.labels.contains(&label.0));
            match holder {
                Some((other, _)) if other == name => {}
                Some((other, _)) => setup.reader.refuse(&label.origin, format!("/{} is already `{other}`", label.0)),
                None if label.0 == ROOT => setup.reader.refuse(&label.origin, "/cumbre is the main command"),
                None => self.by_name[name.as_str()].labels.push(label.value.0),
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Command)> {
        self.by_name.iter().filter(|(_, command)| command.is_enabled).map(|(name, command)| (*name, command))
    }

    pub fn named(&self, name: &str) -> Option<&Command> {
        self.declared(name).filter(|command| command.is_enabled)
    }

    pub fn declared(&self, name: &str) -> Option<&Command> {
        self.by_name.get(name)
    }

    pub fn labelled(&self, label: &str) -> Option<&Command> {
        self.by_name.values().find(|command| command.labels.iter().any(|own| own == label))
    }

    /// How a command that is declared as `line` is typed on this server.
    pub fn typed(&self, line: &str) -> String {
        let (name, rest) = line.split_at(line.find(' ').unwrap_or(line.len()));
        match self
            .named(name)
            .and_then(|command| command.labels.iter().find(|label| !self.taken.read().contains(label)))
        {
            Some(label) => format!("/{label}{rest}"),
            None => format!("/{ROOT} {line}"),
        }
    }
}

impl Command {
    /// The form whose fixed words match the most of `words`, and the words that are left for its parameters.
    pub fn form_for<'w>(&self, words: &'w [&'w str]) -> Option<(&Form, &'w [&'w str])> {
        let matches = self.forms.iter().filter_map(|form| Some((form, form.usage.after_fixed_words(words)?)));
        matches.min_by_key(|(_, rest)| rest.len())
    }
}
