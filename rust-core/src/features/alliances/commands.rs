//! The commands that make petitions.

use super::alliance::{AllianceId, Person, Role, Sum};
use super::charter::{Motion, Petition};
use super::post::PETITION;
use super::register::Entry;
use super::{Alliances, Side};
use crate::kernel::commands::{Arguments, Parameter, Usage, quoted};
use crate::kernel::text::Text;
use crate::kernel::{CurrencyId, Installer, Menu, Outcome, Scene, Turn};
use crate::model::{Amount, Holders, Who};

const CHAT: &str = "cumbre.alliance.chat";
const CREATE: &str = "cumbre.alliance.create";

pub fn declare(faction: Parameter, install: &mut Installer<'_, '_, Alliances>) {
    let named = |usage: Usage| usage.with(Parameter::word("name")).with(Parameter::word("tag").optional());
    let about = |words, help| Usage::player(words, help).with(Parameter::recipient());
    let alliance = || Parameter::word("alliance");
    install.permission(CREATE, Holders::Everyone);
    install.permission(CHAT, Holders::Everyone);
    install.command(named(Usage::player("alliance create", message!("alliances.help-create"))), Alliances::create);
    install.command(about("alliance invite", message!("alliances.help-invite")), Alliances::invite);
    let accept = Usage::player("alliance accept", message!("alliances.help-accept")).with(alliance().optional());
    install.command(accept, |alliances, _, turn, arguments| {
        alliances.answer(Motion::Accept { most_members: alliances.most_members }, turn, arguments)
    });
    let decline = Usage::player("alliance decline", message!("alliances.help-decline")).with(alliance().optional());
    install.command(decline, |alliances, _, turn, arguments| alliances.answer(Motion::Decline, turn, arguments));
    install.command(Usage::player("alliance leave", message!("alliances.help-leave")), |alliances, _, turn, _| {
        alliances.petition(alliances.own(turn.read())?.0, Motion::Leave, turn)
    });
    let mut of_a_member = |words, help, motion: fn(Person) -> Motion| {
        install.command(about(words, help), move |alliances, _, turn, arguments| {
            let own = alliances.own(turn.read())?;
            alliances.petition(own.0, motion(member(own, arguments)?), turn)
        });
    };
    of_a_member("alliance kick", message!("alliances.help-kick"), Motion::Kick);
    of_a_member("alliance promote", message!("alliances.help-promote"), |person| {
        Motion::Appoint(person, Role::Officer)
    });
    of_a_member("alliance demote", message!("alliances.help-demote"), |person| Motion::Appoint(person, Role::Member));
    of_a_member("alliance handover", message!("alliances.help-handover"), |person| {
        Motion::Appoint(person, Role::Leader)
    });
    install.command(
        Usage::player("alliance disband", message!("alliances.help-disband")).with(Parameter::confirm()),
        Alliances::disband,
    );
    let deposit = Usage::player("alliance deposit", message!("alliances.help-deposit")).with(Parameter::amount());
    install.command(
        deposit.with(Parameter::declared("currency", |rules| &rules.currencies).optional()),
        Alliances::deposit,
    );
    install.command(
        Usage::player("alliance faction", message!("alliances.help-faction")).with(faction).with(Parameter::confirm()),
        Alliances::align,
    );
    let chat = Usage::player("alliance chat", message!("alliances.help-chat")).with(Parameter::words("message"));
    install.command(chat, |alliances, _, turn, arguments| {
        permit(CHAT, turn)?;
        alliances.chat(alliances.own(turn.read())?.0, arguments.required("message"), turn);
        Ok(())
    });

    let mut by_staff = |usage: Usage, motion: fn(Entry<'_>, &Arguments) -> Result<Motion, Text>| {
        install.server_command(usage, move |alliances, scene, arguments| {
            let entry = alliances.called(&arguments.required::<String>("alliance"))?;
            alliances.decree(entry.0, motion(entry, arguments)?, scene)
        });
    };
    let staff = |words, help| Usage::staff(words, help).with(alliance());
    by_staff(staff("alliances disband", message!("alliances.help-staff-disband")), |_, _| Ok(Motion::Disband));
    by_staff(named(staff("alliances rename", message!("alliances.help-staff-rename"))), |_, arguments| {
        Ok(Motion::Rename { name: arguments.required("name"), tag: arguments.optional("tag") })
    });
    let handover = staff("alliances handover", message!("alliances.help-staff-handover")).with(Parameter::recipient());
    by_staff(handover, |entry, arguments| Ok(Motion::Appoint(member(entry, arguments)?, Role::Leader)));
    install.memos(PETITION, |alliances, _, turn, petition| alliances.rule_on(petition, turn));
}

fn permit(node: &str, turn: &Turn<'_>) -> Outcome {
    turn.sender_has(node).then_some(()).ok_or_else(|| message!("commands.forbidden"))
}

fn member((_, alliance): Entry<'_>, arguments: &Arguments) -> Result<Person, Text> {
    let who: Who = arguments.required("recipient");
    let member =
        alliance.named(&who).ok_or_else(|| message!("alliances.not-a-member", player = quoted(&who.to_string())))?;
    Ok(member.person.clone())
}

impl Alliances {
    fn decree(&self, alliance: AllianceId, motion: Motion, scene: &mut Scene<'_>) -> Outcome {
        scene.require_storage()?;
        let petition = Petition { alliance, by: None, at: scene.now(), motion };
        petition.decide(&self.register, scene.rules)?;
        scene.memo(PETITION, &petition);
        scene.reply(message!("alliances.decreed"));
        Ok(())
    }

    fn create(&mut self, _: &mut Side, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        permit(CREATE, turn)?;
        self.founders.unmet(turn.player(), turn.rules).map_or(Ok(()), Err)?;
        let id = self.register.id_for(turn.player().id);
        self.petition(id, Motion::Found { name: arguments.required("name"), tag: arguments.optional("tag") }, turn)
    }

    fn invite(&mut self, _: &mut Side, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (who, id) = (arguments.required::<Who>("recipient"), self.own(turn.read())?.0);
        let guest = turn.identify(&who).map(|(id, name)| Person { id, name })?;
        self.petition(
            id,
            Motion::Invite { guest, until: turn.now() + self.invitations_last, most_members: self.most_members },
            turn,
        )
    }

    /// The alliance need not be named if only one has invited the player.
    fn answer(&mut self, motion: Motion, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let hosts: Vec<_> = self.register.inviting(turn.player().id, turn.now()).collect();
        let id = match (arguments.optional::<String>("alliance"), &hosts[..]) {
            (Some(word), _) => self.called(&word)?.0,
            (None, [(id, _)]) => *id,
            (None, []) => return Err(message!("alliances.not-invited")),
            (None, _) => {
                return Err(message!(
                    "alliances.which",
                    names = Text::listed(hosts.iter().map(|(_, host)| host.shown_name()))
                ));
            }
        };
        self.petition(id, motion, turn)
    }

    /// Shows the terms first, unless they have been accepted.
    fn petition_on_terms(
        &mut self,
        petition: &Petition,
        terms: Text,
        line: &str,
        turn: &mut Turn<'_>,
        arguments: &Arguments,
    ) {
        if arguments.is_confirmed() {
            return self.submit(petition, turn);
        }
        let line = format!("{line} confirm");
        turn.open(Menu::confirming(message!("alliances.confirm-title"), terms, &line, "alliance"));
    }

    fn disband(&mut self, _: &mut Side, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (id, alliance) = self.own(turn.read())?;
        let (petition, terms) =
            (self.draft(id, Motion::Disband, turn)?, message!("alliances.disband-terms", name = alliance.shown_name()));
        self.petition_on_terms(&petition, terms, "alliance disband", turn, arguments);
        Ok(())
    }

    fn align(&mut self, _: &mut Side, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (faction, id) = (&self.factions[arguments.required::<usize>("faction")], self.own(turn.read())?.0);
        faction.allows(turn.read())?;
        let (fee, cooldown) = (turn.rules.currencies[self.currencies[0]].show(self.faction_fee), self.faction_cooldown);
        let terms = message!("alliances.faction-terms", faction = faction.shown_name(), fee = fee, time = cooldown);
        let line = format!("alliance faction {}", faction.key);
        let petition = self.draft(id, self.alignment(faction, turn.rules), turn)?;
        self.petition_on_terms(&petition, terms, &line, turn, arguments);
        Ok(())
    }

    fn deposit(&mut self, _: &mut Side, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (currencies, amount) = (&turn.rules.currencies, arguments.required::<Amount>("amount"));
        let currency: CurrencyId = arguments.optional("currency").unwrap_or(self.currencies[0]);
        if !self.currencies.contains(&currency) {
            let names = Text::listed(self.currencies.iter().map(|id| (&currencies[*id].name).into()));
            return Err(message!("alliances.other-currency", currencies = names));
        }
        if amount == Amount::ZERO {
            return Err(message!("balances.nothing"));
        }
        let petition = self.draft(
            self.own(turn.read())?.0,
            Motion::Deposit(Sum { currency: currencies.name(currency), amount }),
            turn,
        )?;
        turn.pay(currency, amount)?;
        self.submit(&petition, turn);
        Ok(())
    }
}
