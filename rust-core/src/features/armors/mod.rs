//! Armor sets: a bonus for each piece that is worn in its own slot, and one for the whole set.

use std::sync::Arc;

use serde::Deserialize;

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{
    Binding, Boon, Contribution, Feature, Gains, Installer, ItemKind, Menu, Nature, Outcome, Player, Price,
    PriceSettings, Reading, Setup, Source, Tie, Turn,
};
use crate::model::hot::Topics;
use crate::model::{ARMOR_PREFIX, Fraction};

#[derive(Deserialize)]
struct Settings {
    sets: Entries<Key, Entry>,
}

with_boon_keys!(Entry, Make { bind: Option<Binding>, price: Option<PriceSettings>, pieces: At<Entries<Slot, PieceSettings>> });

/// In the order of [`crate::model::Event::Worn`].
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Slot {
    Helmet,
    Chestplate,
    Leggings,
    Boots,
}

#[derive(Deserialize)]
struct PieceSettings {
    item: At<Name>,
    #[serde(default)]
    stats: Entries<Name, Fraction>,
    #[serde(default)]
    enchantments: Entries<Name, u32>,
    model: Option<i32>,
}

struct Piece {
    slot: Slot,
    /// Of its item.
    key: String,
    name: Arc<Text>,
    gains: Gains,
}

struct Set {
    /// Its gains are those of the whole set.
    boon: Boon,
    pieces: Vec<Piece>,
    price: Option<Price>,
    binding: Binding,
}

struct Armors(Vec<Set>);

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Armors>("armors", "armors.yml", |install, settings| {
        let sets: Vec<_> = settings.sets.into_iter().map(|(key, entry)| Set::read(&key, entry, install)).collect();
        for (index, set) in sets.iter().enumerate() {
            let name = format!("armor_{}", set.boon.key);
            install.placeholder(name, Topics::VIEW, move |armors, _, reading| {
                armors.0[index].worn(reading.player).count()
            });
        }
        let set = Parameter::boon("set", sets.iter().map(|set| &set.boon));
        install.command(Usage::player("armors", message!("armors.help")).with(Parameter::page()), Armors::open_menu);
        install.command(Usage::player("armors buy", message!("armors.help-buy")).with(set), Armors::buy);
        install.doorway("diamond_chestplate", "armors", message!("armors.doorway"));
        Armors(sets)
    });
}

impl Slot {
    /// Its word in an item's key, and the name of a set's piece for it.
    fn named(self, set: Text) -> (&'static str, Text) {
        match self {
            Self::Helmet => ("helmet", message!("armors.helmet", set = set)),
            Self::Chestplate => ("chestplate", message!("armors.chestplate", set = set)),
            Self::Leggings => ("leggings", message!("armors.leggings", set = set)),
            Self::Boots => ("boots", message!("armors.boots", set = set)),
        }
    }
}

impl Set {
    fn read(key: &Key, entry: Entry, install: &mut Installer<'_, '_, Armors>) -> Self {
        let (boon, Make { bind, price, pieces }) = entry.split();
        let boon = Boon::read(key, boon, "iron_chestplate", install);
        let binding = bind.unwrap_or(Binding::Prestige);
        if pieces.0.is_empty() {
            install.reader.refuse(&pieces.origin, "list at least one of helmet, chestplate, leggings and boots");
        }
        let read = |(slot, settings): (At<Slot>, PieceSettings)| {
            let ((word, name), material) = (slot.named(boon.shown_name()), install.item(&settings.item));
            // A head takes skulls and pumpkins too.
            if !matches!(*slot, Slot::Helmet)
                && !material.ends_with(word)
                && (material != "elytra" || word != "chestplate")
            {
                install.reader.refuse(&settings.item.origin, format!("`{material}` cannot be worn as {word}"));
            }
            let (key, gains) =
                (format!("{ARMOR_PREFIX}{}:{word}", key.0), Gains::read(settings.stats, boon.gains.bracket, install));
            let item = ItemKind {
                nature: Nature::Armor {
                    enchantments: install.enchantments(settings.enchantments),
                    model: settings.model,
                },
                lore: message!("armors.lore"),
                binding,
                name: name.clone(),
                gains: gains.clone(),
                weakest: None,
                material,
            };
            install.offer_item(key.clone(), item);
            Piece { slot: *slot, key, name: name.into(), gains }
        };
        let pieces = pieces.value.into_iter().map(read).collect();
        Self { pieces, price: price.map(|price| Price::read(price, install)), boon, binding }
    }

    fn worn<'a>(&'a self, player: &'a Player) -> impl Iterator<Item = &'a Piece> {
        let worn = player.session.as_ref().map_or(&[][..], |session| &session.worn);
        self.pieces
            .iter()
            .filter(move |piece| worn.get(piece.slot as usize).is_some_and(|key| key.as_ref() == Some(&piece.key)))
    }

    fn is_idle(&self, reading: Reading<'_>) -> bool {
        let mut gains = self
            .pieces
            .iter()
            .map(|piece| &piece.gains)
            .chain([&self.boon.gains])
            .filter(|gains| !gains.is_empty())
            .peekable();
        gains.peek().is_some() && gains.all(|gains| gains.are_idle(reading.rules))
    }
}

impl Armors {
    fn buy(&mut self, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let set = &self.0[arguments.required::<usize>("set")];
        if set.worn(turn.player()).count() == set.pieces.len() {
            return Err(message!("armors.wearing", name = set.boon.shown_name()));
        }
        turn.require_storage()?;
        Price::pay_for(set.price.filter(|_| !set.is_idle(turn.read())), &set.boon, turn)?;
        set.pieces.iter().for_each(|piece| turn.give(&piece.key, 1, None));
        Ok(())
    }

    fn open_menu(&mut self, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let reading = turn.read();
        let button = |set: &&Set| {
            let piece = |piece: &Piece| {
                message!(
                    "armors.piece",
                    name = Text::Shared(piece.name.clone()),
                    gains = Text::listed(piece.gains.shown(1.0, reading.rules))
                )
            };
            let (worn, pieces) = (set.worn(reading.player).count(), set.pieces.len());
            let mut lines: Vec<_> = set.pieces.iter().map(piece).collect();
            lines.extend([
                message!("armors.set", worn = worn, pieces = pieces),
                set.boon.gains.lines(1.0, reading.rules),
            ]);
            lines.extend(reading.rules.tie(reading.player, set.binding).map(|tie| match tie {
                Tie::Prestige(_) => message!("armors.bound"),
                Tie::Player => message!("armors.lasting"),
            }));
            let price = set.price.filter(|_| worn < pieces);
            lines.extend(price.map(|price| price.offer(reading)));
            let button =
                set.boon.card(Text::lines(lines), Text::lines(price.map(|_| message!("boons.click-to-buy"))), reading);
            // It closes the menu, since a second click would buy a second set.
            if price.is_some() {
                button.leaves_for(format!("armors buy {}", set.boon.key))
            } else {
                button.glinting(worn == pieces)
            }
        };
        let shown: Vec<_> = self.0.iter().filter(|set| !set.is_idle(reading)).collect();
        turn.open(Menu::paged(message!("armors.title"), "armors", arguments.page(), "menu", shown.iter().map(button)));
        Ok(())
    }
}

impl Feature for Armors {
    type State = ();

    fn contribute(&self, _: &(), reading: Reading<'_>, to: &mut Vec<Contribution>) {
        for set in self.0.iter().filter(|set| set.boon.requires.are_met(reading.player, reading.rules)) {
            to.extend(set.worn(reading.player).flat_map(|piece| piece.gains.times(1.0, Source::new(&piece.name, 0))));
            if set.worn(reading.player).count() == set.pieces.len() {
                to.extend(set.boon.contributions(1.0, reading));
            }
        }
    }
}
