//! Skins change the pickaxe's look, and count while they are chosen.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{
    Binding, Boon, Channel, Contribution, Feature, Hall, Installer, ItemKind, Likeness, Menu, Nature, Outcome, Player,
    Price, PriceSettings, Reading, Setup, Sound, Turn,
};
use crate::model::Holders;
use crate::model::hot::Topics;

#[derive(Deserialize)]
struct Settings {
    sound: Sound,
    skins: Entries<Key, Entry>,
}

with_boon_keys!(Entry, Look { item: At<Name>, model: Option<i32>, price: Option<PriceSettings> });

struct Skin {
    boon: Boon,
    material: String,
    model: Option<i32>,
    price: Option<Price>,
    permission: String,
}

struct Skins {
    all: Vec<Skin>,
    sound: Sound,
}

#[derive(Default, Serialize, Deserialize)]
struct Wardrobe {
    owned: BTreeSet<String>,
    chosen: Option<String>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Skins>("skins", "skins.yml", |install, settings| {
        install.dormant_without_all([Channel::Mined, Channel::Pickaxe]);
        install.listen(Channel::Pickaxe);
        install.doorways(&[Hall::Pickaxe], "painting", "skins", message!("skins.doorway"));
        install.placeholder("skin", Topics::VIEW, |skins, wardrobe, reading| {
            skins.chosen(wardrobe, reading.player).map_or(String::new(), |skin| skin.boon.key.clone())
        });
        let all: Vec<_> = settings.skins.into_iter().map(|(key, entry)| Skin::read(&key, entry, install)).collect();
        let skin = || Parameter::boon("skin", all.iter().map(|skin| &skin.boon));
        install.command(Usage::player("skins", message!("skins.help")).with(Parameter::page()), Skins::open_menu);
        install.command(Usage::player("skins buy", message!("skins.help-buy")).with(skin()), Skins::buy);
        install.command(Usage::player("skins choose", message!("skins.help-choose")).with(skin()), Skins::choose);
        install.command(Usage::player("skins remove", message!("skins.help-remove")), |_, wardrobe, turn, _| {
            wardrobe.chosen = None;
            turn.refit();
            turn.reply(message!("skins.removed"));
            Ok(())
        });
        install.command(
            Usage::grant("skin", message!("skins.help-unlock"), Parameter::player()).with(skin()),
            Skins::unlock,
        );
        Skins { all, sound: settings.sound }
    });
}

impl Skin {
    fn read(key: &Key, entry: Entry, install: &mut Installer<'_, '_, Skins>) -> Self {
        let (boon, Look { item, model, price }) = entry.split();
        let material = install.item(&item);
        let boon = Boon::read(key, boon, &material, install);
        let item = ItemKind {
            material: "paper".into(),
            name: message!("skins.item", name = boon.shown_name()),
            lore: message!("skins.lore"),
            gains: boon.gains.clone(),
            binding: Binding::None,
            nature: Nature::Grant { command: "skin", arguments: key.0.clone(), is_global: false },
            weakest: None,
        };
        install.offer_item(format!("skin:{}", key.0), item);
        let permission = install.permission(&format!("cumbre.skin.{}", key.0), Holders::Nobody);
        Self { price: price.map(|price| Price::read(price, install)), boon, material, model, permission }
    }

    fn is_unlocked(&self, wardrobe: &Wardrobe, player: &Player) -> bool {
        wardrobe.owned.contains(&self.boon.key) || player.has(&self.permission)
    }
}

impl Skins {
    /// A choice is kept while its permission or its entry is gone.
    fn chosen(&self, wardrobe: &Wardrobe, player: &Player) -> Option<&Skin> {
        let key = wardrobe.chosen.as_ref()?;
        self.all.iter().find(|skin| skin.boon.key == *key && skin.is_unlocked(wardrobe, player))
    }

    fn buy(&mut self, wardrobe: &mut Wardrobe, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let Skin { boon, price, .. } = &self.all[arguments.required::<usize>("skin")];
        if wardrobe.owned.contains(&boon.key) {
            return Err(message!("skins.owned", name = boon.shown_name()));
        }
        Price::pay_for(*price, boon, turn)?;
        wardrobe.owned.insert(boon.key.clone());
        self.choose(wardrobe, turn, arguments)
    }

    /// The item is spent by now, so one for a skin that they own is handed back.
    fn unlock(&mut self, wardrobe: &mut Wardrobe, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let boon = &self.all[arguments.required::<usize>("skin")].boon;
        let news = if wardrobe.owned.insert(boon.key.clone()) {
            turn.refit();
            Text::lines(
                [message!("skins.unlocked", name = boon.shown_name())]
                    .into_iter()
                    .chain(boon.allows(turn.read()).err()),
            )
        } else {
            turn.give(&format!("skin:{}", boon.key), 1, None);
            message!("skins.owned", name = boon.shown_name())
        };
        turn.report(news.clone(), news);
        Ok(())
    }

    fn choose(&mut self, wardrobe: &mut Wardrobe, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let skin = &self.all[arguments.required::<usize>("skin")];
        if !skin.is_unlocked(wardrobe, turn.player()) {
            return Err(message!("skins.locked", name = skin.boon.shown_name()));
        }
        skin.boon.allows(turn.read())?;
        wardrobe.chosen = Some(skin.boon.key.clone());
        turn.refit();
        turn.cue(&self.sound);
        turn.reply(message!("skins.chosen", name = skin.boon.shown_name()));
        Ok(())
    }

    fn open_menu(&mut self, wardrobe: &mut Wardrobe, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (reading, chosen) = (turn.read(), self.chosen(wardrobe, turn.player()).map(|skin| &skin.boon.key));
        let button = |skin @ Skin { boon, price, .. }: &Skin| {
            let card = |state: Option<Text>, invitation| boon.button(1.0, Text::lines(state), invitation, reading);
            match (skin.is_unlocked(wardrobe, reading.player), price) {
                _ if chosen == Some(&boon.key) => {
                    card(None, message!("skins.is-chosen")).glinting(true).runs("skins remove")
                }
                (true, _) => card(None, message!("skins.click-to-choose")).runs(format!("skins choose {}", boon.key)),
                (false, Some(price)) => card(Some(price.offer(reading)), message!("boons.click-to-buy"))
                    .runs(format!("skins buy {}", boon.key)),
                (false, None) => card(None, message!("skins.is-locked")),
            }
        };
        turn.open(Menu::paged(
            message!("skins.title"),
            "skins",
            arguments.page(),
            "pickaxe",
            self.all.iter().map(button),
        ));
        Ok(())
    }
}

impl Feature for Skins {
    type State = Wardrobe;

    fn contribute(&self, wardrobe: &Wardrobe, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        to.extend(
            self.chosen(wardrobe, reading.player).into_iter().flat_map(|skin| skin.boon.contributions(1.0, reading)),
        );
    }

    fn adorn(&self, wardrobe: &Wardrobe, reading: Reading<'_>, likeness: &mut Likeness) {
        if let Some(skin) = self.chosen(wardrobe, reading.player) {
            (likeness.material, likeness.model) = (skin.material.clone(), skin.model);
            likeness.lines.push(message!("skins.on-pickaxe", name = skin.boon.shown_name()));
        }
    }
}
