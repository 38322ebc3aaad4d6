//! Turns the owner's files into [`Rules`] and features.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::commands::Commands;
use super::config::{At, Files, Layout, Name, PresetName, Problem, Reader, Switch, unknown};
use super::text::Languages;
use super::{
    Channel, Column, Currency, Feature, Installed, Installer, Keepable, Listeners, MONEY, Mask, Numbering, Offer,
    OwnFile, Places, Registry, Rules, StatBook, family_of, section_of,
};
use crate::model::{BlockPos, Economy, Holders, Vocabulary};

/// What a config is read for. It stays the same through reloads.
#[derive(Clone, Default)]
pub struct Habitat {
    pub vocabulary: Vocabulary,
    pub drills: bool,
    /// Where the sandbox's mine is: any block that is broken there pays, and it never runs out.
    pub endless_mine: Option<BlockPos>,
    /// Events, anomalies and a newcomer's steps come by command only.
    pub ignores_schedules: bool,
    /// A script sends all its commands at one moment, and a player may not.
    pub limits_pace: bool,
    pub numberings: Numberings,
}

#[derive(Clone, Default)]
pub struct Numberings {
    currencies: Numbering,
    stats: Numbering,
    levels: Numbering,
    blocks: Numbering,
    placeholders: Numbering,
}

/// A config that is ready to run.
pub struct Game {
    pub rules: Arc<Rules>,
    pub features: Vec<Installed>,
    pub misfits: Vec<Misfit>,
    pub warnings: Vec<String>,
    pub layouts: Vec<Layout>,
}

impl Game {
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.misfits.drain(..).map(|misfit| misfit.warning).chain(self.warnings.drain(..)).collect()
    }
}

/// A bundled file that the owner does not have yet, and that is turned off because it names what they have removed.
pub struct Misfit {
    pub file: &'static str,
    pub text: String,
    pub warning: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    preset: PresetName,
    default_language: At<Name>,
    one_row_of_hearts: bool,
    season: SeasonSettings,
}

#[derive(Deserialize)]
struct SeasonSettings {
    keep: Vec<At<Name>>,
}

pub struct Setup<'a> {
    pub reader: Reader<'a>,
    pub rules: Rules,
    pub habitat: &'a Habitat,
    /// Features take their own out.
    pub places: Places,
    /// What `season.keep` names, and the features that it can.
    pub season_keeps: Vec<At<Name>>,
    pub keepables: Vec<Keepable>,
    /// Items and commands that files name. They may belong to a feature that is off.
    pub(super) item_references: Vec<At<Name>>,
    command_references: Vec<At<Name>>,
    files_off: Vec<&'static str>,
    features: Vec<Installed>,
    offers: Vec<Offer>,
}

impl<'a> Setup<'a> {
    pub fn new(files: &'a Files, habitat: &'a Habitat) -> Self {
        let (mut reader, numberings) = (Reader::new(files), &habitat.numberings);
        let settings: Settings = reader.read("config.yml");
        reader.use_preset(settings.preset);
        let mut currencies = Registry::new(&numberings.currencies);
        let economy = Currency::declare_all(&mut currencies, &mut reader);
        let rules = Rules {
            languages: Languages::read(&mut reader, &settings.default_language),
            stats: StatBook::read(&numberings.stats, &currencies, &mut reader),
            economy,
            outside: currencies.find(MONEY).filter(|_| economy == Economy::Outside),
            erased: Vec::new(),
            currencies,
            items: Registry::new(&Numbering::default()),
            binding_level: None,
            marks: Vec::new(),
            dungeons: Vec::new(),
            boards: Registry::new(&Numbering::default()),
            levels: Registry::new(&numberings.levels),
            blocks: Registry::new(&numberings.blocks),
            commands: Commands::default(),
            permissions: BTreeMap::new(),
            placeholders: Registry::new(&numberings.placeholders),
            doorways: Vec::new(),
            priced: Vec::new(),
            seams: Registry::new(&Numbering::default()),
            hints: Vec::new(),
            on: Mask::default(),
            published: Vec::new(),
            listeners: Listeners::default(),
            one_row_of_hearts: settings.one_row_of_hearts,
            broken: false,
        };
        let (places, item_references, command_references) = (reader.read(OwnFile::PLACES.name), Vec::new(), Vec::new());
        Self {
            reader,
            rules,
            habitat,
            places,
            season_keeps: settings.season.keep,
            keepables: Vec::new(),
            item_references,
            command_references,
            files_off: Vec::new(),
            features: Vec::new(),
            offers: Vec::new(),
        }
    }

    /// Installs a feature from its file. `name` is its section in stored profiles, so it never changes.
    pub fn feature<S: DeserializeOwned, F: Feature>(
        &mut self,
        name: &'static str,
        file: &'static str,
        build: impl FnOnce(&mut Installer<'_, 'a, F>, S) -> F,
    ) {
        let (switch, settings) = self.reader.read_switched(file);
        self.files_off.extend((!switch.enabled).then_some(file));
        self.install(name, switch, |installer| build(installer, settings));
        if let Some(keepable) = self.keepables.last_mut().filter(|keepable| keepable.section == name) {
            keepable.name = file.trim_end_matches(".yml");
        }
    }

    /// Installs a feature that has no file.
    pub fn install<F: Feature>(
        &mut self,
        name: &'static str,
        switch: Switch,
        build: impl FnOnce(&mut Installer<'_, 'a, F>) -> F,
    ) {
        assert!(self.features.len() < Mask::CAPACITY, "a mask has a bit for each feature");
        let index = self.features.len();
        let mut installer = Installer::new(self, index, &switch);
        let column = Box::new(Column { feature: build(&mut installer), states: Vec::new() });
        let offer = installer.into_offer();
        self.offers.push(offer);
        let blank = section_of(&F::State::default());
        let levels = self.unclaimed_levels();
        if blank != section_of(&()) || !levels.is_empty() {
            self.keepables.push(Keepable { name, feature: index, section: name, levels });
        }
        self.features.push(Installed { name, switch, blank, column });
    }

    /// The families that have been declared since the last feature was installed.
    fn unclaimed_levels(&self) -> Vec<String> {
        let families: BTreeSet<_> = self.rules.levels.names().map(family_of).collect();
        let is_claimed = |family: &&str| self.keepables.iter().flat_map(|it| &it.levels).any(|own| own == family);
        families.into_iter().filter(|family| !is_claimed(family)).map(String::from).collect()
    }

    /// Has the host report who holds `node`.
    pub fn permission(&mut self, node: &str, holders: Holders) -> String {
        let declared = self.rules.permissions.entry(node.into()).or_insert(holders);
        if holders != Holders::Unregistered {
            *declared = holders;
        }
        node.into()
    }

    /// A line as it follows `/cumbre`.
    pub fn command_line(&mut self, line: At<Name>) -> String {
        let text = line.0.trim_start_matches('/').trim_start_matches("cumbre ").to_string();
        let name = Name(text.split(' ').next().unwrap_or_default().into());
        self.command_references.push(At { value: name, ..line });
        text
    }

    /// The file of a feature that is off may name what is not there, so that an owner need not tend it.
    fn check_references(&mut self) {
        let found_before = self.reader.problems.len();
        self.rules.currencies.check_references("currency", &mut self.reader);
        self.rules.stats.registry.check_references("stat", &mut self.reader);
        self.rules.levels.check_references("level", &mut self.reader);
        self.check_offered();
        let is_off = |problem: &mut Problem| self.files_off.iter().any(|file| problem.origin.is_in(file));
        self.reader.problems.extract_if(found_before.., is_off).for_each(drop);
    }

    fn check_offered(&mut self) {
        let items = self.offers.iter().flat_map(|offer| &offer.items).map(|(key, _)| key.as_str());
        let commands = self.offers.iter().flat_map(|offer| &offer.forms).map(|form| form.usage.name());
        let kinds: [(_, _, Vec<_>); 2] = [
            ("item", &self.item_references, items.collect()),
            ("command", &self.command_references, commands.collect()),
        ];
        for (kind, references, offered) in kinds {
            for name in references.iter().filter(|name| !offered.contains(&name.0.as_str())) {
                self.reader.refuse(&name.origin, unknown(kind, &name.0, offered.iter().copied()));
            }
        }
    }

    pub fn finish(mut self) -> (Game, Vec<Problem>) {
        self.check_references();
        let (offers, broken) = (std::mem::take(&mut self.offers), self.rules.broken);
        let enabled = |offer: &&Offer| self.features[offer.feature].switch.enabled && (offer.essential || !broken);
        let published: Vec<Channel> = offers.iter().filter(enabled).flat_map(|offer| offer.publishes.clone()).collect();
        let awake = |offer: &&Offer| offer.dormant_without.iter().all(|channel| published.contains(channel));
        offers.iter().filter(enabled).filter(awake).for_each(|offer| self.rules.on.insert(offer.feature));
        self.rules.published = published;

        let mut forms = Vec::new();
        for mut offer in offers {
            forms.append(&mut offer.forms);
            if self.rules.on.contains(offer.feature) {
                offer.accept(&mut self.rules);
            } else if offer.listens.contains(&Channel::Resets) {
                self.rules.listeners.add(Channel::Resets, offer.feature);
            }
        }
        self.rules.commands = Commands::read(forms, &mut self);

        let Self { reader, rules, features, .. } = self;
        let (problems, warnings, layouts) = reader.finish();
        (Game { rules: Arc::new(rules), features, misfits: Vec::new(), warnings, layouts }, problems)
    }
}
