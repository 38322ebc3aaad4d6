//! Alliances: players who share a treasury, the skills that it buys, and a faction. Each alliance is a dossier.

mod alliance;
mod charter;
mod commands;
mod menus;
mod names;
mod placeholders;
mod post;
mod register;
mod views;

use std::collections::HashMap;

use serde::Deserialize;

use self::alliance::{Alliance, AllianceId, Role, Sum};
use self::charter::Motion;
use self::register::{Entry, Register};
use crate::kernel::commands::{Parameter, Usage, quoted};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::Text;
use crate::kernel::upgrades::{Kind, Purchase, Shop, Upgrades};
use crate::kernel::{
    Boon, BoonSettings, Button, Channel, Contribution, CurrencyId, Fact, Feature, Hit, Installer, LentLevels, Miss,
    Outcome, Reading, RequirementSettings, Requirements, Rules, Scene, Setup, Sound, Turn, Unsaved, UpgradeSettings,
};
use crate::model::{Amount, Paper, PlayerId, Span, Timestamp};

const FEATURE: &str = "alliances";
/// An alliance is read and written whole.
const MOST_MEMBERS: u32 = 500;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    max_members: At<u32>,
    friendly_fire: bool,
    invitations_last: Span,
    #[serde(default)]
    founder_requires: RequirementSettings,
    currency: At<Name>,
    sound: Sound,
    skills: Entries<Key, UpgradeSettings>,
    faction_change: Change,
    factions: Entries<Key, BoonSettings>,
}

#[derive(Deserialize)]
struct Change {
    fee: Amount,
    cooldown: Span,
}

struct Alliances {
    most_members: usize,
    invitations_last: Span,
    founders: Requirements,
    /// Those that the treasury takes. The first is its usual one.
    currencies: Vec<CurrencyId>,
    skills: Upgrades,
    factions: Vec<Boon>,
    faction_fee: Amount,
    faction_cooldown: Span,
    register: Register,
    /// The players who wait for the answer to a petition, and until when.
    pending: HashMap<PlayerId, Timestamp>,
}

/// All that a hit needs to know of a player.
type Side = Unsaved<Option<AllianceId>>;

/// Comes after the guild, whose currency it refuses, and before combat, which then never rolls for a blow between allies.
pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Alliances>(FEATURE, "alliances.yml", |install, mut settings| {
        install.listen_to(
            [Channel::Presence, Channel::Lending].into_iter().chain((!settings.friendly_fire).then_some(Channel::Hits)),
        );
        install.reader.limit(&settings.max_members.origin, *settings.max_members, 1..=MOST_MEMBERS);
        let mut currencies = Vec::new();
        admit(&settings.currency, &mut currencies, install);
        for (_, skill) in &mut settings.skills.0 {
            admit(skill.currency.get_or_insert(settings.currency.clone()), &mut currencies, install);
        }
        let factions = settings.factions.into_iter().map(|(key, faction)| Boon::read(&key, faction, "shield", install));
        let factions: Vec<_> = factions.collect();
        menus::declare(install);
        views::declare(install);
        placeholders::declare(install);
        commands::declare(Parameter::boon("faction", &factions), install);
        let kind = Kind {
            parent: "alliance",
            is_lent: true,
            ..Kind::new("alliance-skill", "alliance skills", message!("alliances.skills-title"))
        };
        let usages = [
            Usage::player("alliance skills", message!("alliances.help-skills")),
            Usage::player("alliance skills show", message!("alliances.help-show")),
            Usage::player("alliance skills buy", message!("alliances.help-buy")),
        ];
        Alliances {
            most_members: *settings.max_members as usize,
            invitations_last: settings.invitations_last,
            founders: Requirements::read(settings.founder_requires, install),
            skills: Upgrades::read(kind, usages, settings.skills, settings.sound, install),
            faction_fee: settings.faction_change.fee,
            faction_cooldown: settings.faction_change.cooldown,
            register: Register::default(),
            pending: HashMap::new(),
            currencies,
            factions,
        }
    });
}

/// Adds a currency to those that the treasury takes.
fn admit(name: &At<Name>, currencies: &mut Vec<CurrencyId>, install: &mut Installer<'_, '_, Alliances>) {
    let currency = install.rules.currencies.refer(name);
    if install.switch.enabled && install.rules.erased.contains(&currency) {
        install.reader.refuse(
            &name.origin,
            format!("a prestige erases `{}`, so a treasury may not shelter it; choose another", name.0),
        );
    }
    currencies.extend((!currencies.contains(&currency)).then_some(currency));
}

impl Alliances {
    fn own(&self, reading: Reading<'_>) -> Result<Entry<'_>, Text> {
        self.register.of(reading.player.id).ok_or_else(|| message!("alliances.none"))
    }

    fn called(&self, word: &str) -> Result<Entry<'_>, Text> {
        self.register.called(word).ok_or_else(|| message!("alliances.no-such", word = quoted(word)))
    }

    fn faction_called(&self, key: &str) -> Option<&Boon> {
        self.factions.iter().find(|faction| faction.key == key)
    }

    fn faction(&self, alliance: &Alliance) -> Option<&Boon> {
        self.faction_called(&alliance.faction.as_ref()?.faction)
    }

    fn alignment(&self, faction: &Boon, rules: &Rules) -> Motion {
        let fee = Sum { currency: rules.currencies.name(self.currencies[0]), amount: self.faction_fee };
        Motion::Align { faction: faction.key.clone(), fee, cooldown: self.faction_cooldown }
    }

    fn currency_of(&self, skill: usize, rules: &Rules) -> String {
        rules.currencies.name(self.skills.all[skill].currency().expect("each skill is given a currency"))
    }
}

impl Shop for Alliances {
    fn upgrades(&self) -> &Upgrades {
        &self.skills
    }

    fn funds(&self, skill: usize, reading: Reading<'_>) -> Amount {
        self.own(reading).map_or(Amount::ZERO, |(_, own)| own.funds(&self.currency_of(skill, reading.rules)))
    }

    fn shown_funds(&self, funds: Text) -> Text {
        message!("alliances.in-treasury", funds = funds)
    }

    fn obstacle(&self, _: &Side, reading: Reading<'_>) -> Outcome {
        self.own(reading)?
            .1
            .member(reading.player.id)
            .map_or(Role::Member, |member| member.role)
            .suffices_for(Role::Officer)
    }

    fn purchase(&mut self, _: &mut Side, turn: &mut Turn<'_>, Purchase { index, level, price }: Purchase) -> Outcome {
        let (skill, (id, own)) = (self.skills.all[index].key.clone(), self.own(turn.read())?);
        let price = Sum { currency: self.currency_of(index, turn.rules), amount: price };
        self.petition(id, Motion::Buy { from: own.skill(&skill), to: level, skill, price }, turn)
    }

    fn footer(&self, _: &Side, reading: Reading<'_>) -> Option<Button> {
        Some(self.treasury_button(self.own(reading).ok()?.1, reading.rules))
    }
}

impl Feature for Alliances {
    type State = Side;

    const ALWAYS_INHERITS: bool = true;

    fn inherit(&mut self, before: &mut Self) {
        (self.register, self.pending) = (std::mem::take(&mut before.register), std::mem::take(&mut before.pending));
    }

    fn lend(&self, reading: Reading<'_>, to: &mut LentLevels) {
        if let Some((_, own)) = self.register.of(reading.player.id) {
            to.extend(self.skills.all.iter().map(|skill| (skill.level, own.skill(&skill.key))));
        }
    }

    fn contribute(&self, _: &Side, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        self.skills.add_contributions(reading, to);
        let faction = self.register.of(reading.player.id).and_then(|(_, own)| self.faction(own));
        to.extend(faction.into_iter().flat_map(|faction| faction.contributions(1.0, reading)));
    }

    fn prepare(&self, side: &mut Side, reading: Reading<'_>) {
        side.held = self.register.of(reading.player.id).map(|(id, _)| id);
    }

    fn react(&mut self, _: &mut Side, turn: &mut Turn<'_>, fact: &Fact) {
        let (Fact::Arrived, player) = (fact, turn.player()) else { return };
        match self.register.of(player.id) {
            // If that is refused now, their next arrival tries again.
            Some((id, own)) if own.member(player.id).is_some_and(|member| member.person.name != player.name) => {
                drop(self.petition(id, Motion::SignIn, turn));
            }
            Some(_) => {}
            None => self.tell_of_invitations(player.id, None, turn),
        }
    }

    fn read_dossier(&mut self, scene: &mut Scene<'_>, dossier: &Paper) -> serde_json::Result<()> {
        let id = serde_json::from_str(&dossier.id)?;
        let before =
            self.register.put(id, (!dossier.body.is_empty()).then(|| serde_json::from_str(&dossier.body)).transpose()?);
        let members = before.iter().chain(self.register.get(id).map(|(_, after)| after)).flat_map(|it| &it.members);
        let mut seats: Vec<_> = members.filter_map(|member| scene.server.players.find(member.person.id)).collect();
        seats.sort_unstable();
        seats.dedup();
        seats.into_iter().for_each(|seat| scene.restat_soon(seat));
        self.post_standings(scene);
        Ok(())
    }

    fn read_bulletin(&mut self, scene: &mut Scene<'_>, bulletin: &Paper) -> serde_json::Result<()> {
        if scene.rules.on.contains(scene.feature) {
            self.pass_on(serde_json::from_str(&bulletin.body)?, scene);
        }
        Ok(())
    }

    fn judge_hit(&mut self, sides: &mut [Side], scene: &mut Scene<'_>, hit: &Hit, damage: f64) -> Result<f64, Miss> {
        let Some((attacker, victim)) = hit.attacker.zip(hit.victim) else { return Ok(damage) };
        let side = sides[attacker.index()].held;
        if side.is_none() || side != sides[victim.index()].held {
            return Ok(damage);
        }
        scene.explain(attacker, || message!("alliances.friendly-fire"));
        Err(Miss::Spared)
    }
}
