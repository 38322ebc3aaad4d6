use std::collections::BTreeMap;

use super::commands::Commands;
use super::text::{Languages, Text, Voice, plain_text};
use super::{
    Block, BlockId, Board, Channel, Currency, CurrencyId, Doorway, ItemKind, Level, LevelId, Listeners, Mask,
    Placeholder, Player, Registry, Seam, StatBook,
};
use crate::model::{Economy, Holders, Mark};

/// The whole config, parsed and checked. A reload replaces it.
pub struct Rules {
    pub languages: Languages,
    pub currencies: Registry<Currency>,
    pub economy: Economy,
    /// `money`, if another plugin keeps it.
    pub outside: Option<CurrencyId>,
    /// The currencies that a reset erases, and that nothing may shelter from it.
    pub erased: Vec<CurrencyId>,
    pub stats: StatBook,
    pub items: Registry<ItemKind>,
    /// The level that bonds record, while soulbind is on.
    pub binding_level: Option<LevelId>,
    pub marks: Vec<Mark>,
    /// The wins in each dungeon that is in the world.
    pub dungeons: Vec<LevelId>,
    pub boards: Registry<Board>,
    pub levels: Registry<Level>,
    pub blocks: Registry<Block>,
    pub commands: Commands,
    pub permissions: BTreeMap<String, Holders>,
    pub placeholders: Registry<Placeholder>,
    pub doorways: Vec<Doorway>,
    /// The blocks that can be sold.
    pub priced: Vec<BlockId>,
    pub seams: Registry<Seam>,
    /// What is left for the owner to set up.
    pub hints: Vec<Text>,
    /// The features that are enabled and have something to do.
    pub on: Mask,
    /// The channels on which something can happen at all.
    pub published: Vec<Channel>,
    pub listeners: Listeners,
    pub one_row_of_hearts: bool,
    /// The owner's files had errors at the start, so only upkeep is on.
    pub broken: bool,
}

impl Rules {
    /// In the default language and without colours, for logs and for other plugins.
    pub fn plain(&self, text: &Text) -> String {
        plain_text(&self.voice(None).render(text), &mut |_| None)
    }

    /// The console, and whoever is offline, reads the default language.
    pub fn voice(&self, reader: Option<&Player>) -> Voice<'_> {
        let language = match reader.and_then(|player| player.session.as_ref()) {
            Some(session) => self.languages.for_code(&session.circumstances.language),
            None => self.languages.default(),
        };
        Voice { language, commands: &self.commands }
    }
}
