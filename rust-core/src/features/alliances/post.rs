//! A petition's way: from its player to the shared profile, and from there to everyone whom it concerns.

use serde::{Deserialize, Serialize};

use super::alliance::{AllianceId, Person, Role};
use super::charter::{Motion, Petition};
use super::{Alliances, FEATURE};
use crate::kernel::text::Text;
use crate::kernel::{Line, Outcome, Player, Rules, Scene, Turn, chat};
use crate::model::{Mail, PlayerId, Severity, Span, Who};

pub const PETITION: &str = "alliance-petition";
/// A player has one petition under way at a time, unless its answer takes longer than this.
const PATIENCE: Span = Span::seconds(5);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bulletin {
    /// `parted` were members until this.
    Granted {
        petition: Petition,
        name: String,
        parted: Vec<PlayerId>,
    },
    Refused(Petition),
    Chat {
        alliance: AllianceId,
        by: String,
        text: String,
    },
}

impl Person {
    pub fn of(player: &Player) -> Self {
        Self { id: player.id, name: player.name.clone() }
    }
}

impl Alliances {
    /// Refuses at once what this server can already tell will be refused.
    pub(super) fn draft(&self, alliance: AllianceId, motion: Motion, turn: &Turn<'_>) -> Result<Petition, Text> {
        turn.require_storage()?;
        if self.pending.get(&turn.player().id).is_some_and(|until| *until > turn.now()) {
            return Err(message!("alliances.pending"));
        }
        let petition = Petition { alliance, by: Some(Person::of(turn.player())), at: turn.now(), motion };
        petition.decide(&self.register, turn.rules).map(|_| petition)
    }

    pub(super) fn submit(&mut self, petition: &Petition, turn: &mut Turn<'_>) {
        let now = turn.now();
        self.pending.retain(|_, until| *until > now);
        self.pending.insert(turn.player().id, now + PATIENCE);
        turn.enclose(PETITION, petition);
    }

    pub(super) fn petition(&mut self, alliance: AllianceId, motion: Motion, turn: &mut Turn<'_>) -> Outcome {
        self.draft(alliance, motion, turn).map(|petition| self.submit(&petition, turn))
    }

    /// In the turn of the shared profile, when this server knows the latest of every alliance.
    pub(super) fn rule_on(&self, petition: Petition, turn: &mut Turn<'_>) {
        let Ok(after) = petition.decide(&self.register, turn.rules) else {
            if let (Motion::Deposit(sum), Some(by)) = (&petition.motion, &petition.by) {
                turn.post(Who::Id(by.id), Mail::Credit { currency: sum.currency.clone(), amount: sum.amount });
            }
            return turn.circulate(FEATURE, &Bulletin::Refused(petition));
        };
        let before = self.register.get(petition.alliance).map(|(_, alliance)| alliance);
        let name = after.as_ref().or(before).map(|alliance| alliance.name.clone()).unwrap_or_default();
        let parted = match (&petition.motion, &petition.by) {
            (Motion::Disband, _) => before.iter().flat_map(|it| &it.members).map(|member| member.person.id).collect(),
            (Motion::Kick(person), _) | (Motion::Leave, Some(person)) => vec![person.id],
            _ => Vec::new(),
        };
        if let Some(news) = self.news(&petition, &name, turn.rules) {
            let text = format!("{name}: {}", turn.rules.plain(&news));
            turn.log(&text);
        }
        turn.file(FEATURE, petition.alliance.to_string(), after.as_ref());
        turn.circulate(FEATURE, &Bulletin::Granted { petition, name, parted });
    }

    /// What the members are told.
    fn news(&self, petition: &Petition, name: &str, rules: &Rules) -> Option<Text> {
        let (by, name) = (petition.by.as_ref().map_or(message!("alliances.staff"), Person::shown), Text::literal(name));
        Some(match &petition.motion {
            Motion::Found { .. } => message!("alliances.founded", by = by, name = name),
            Motion::Rename { .. } => message!("alliances.renamed", by = by, name = name),
            Motion::Invite { guest, .. } => message!("alliances.invited", by = by, player = guest.shown()),
            Motion::Accept { .. } => message!("alliances.joined", by = by, name = name),
            Motion::Decline => message!("alliances.declined", by = by, name = name),
            Motion::SignIn => return None,
            Motion::Leave => message!("alliances.left", by = by, name = name),
            Motion::Kick(person) => message!("alliances.kicked", by = by, player = person.shown(), name = name),
            Motion::Appoint(person, Role::Leader) => {
                message!("alliances.handed-over", by = by, player = person.shown())
            }
            Motion::Appoint(person, Role::Officer) => message!("alliances.promoted", by = by, player = person.shown()),
            Motion::Appoint(person, Role::Member) => message!("alliances.demoted", by = by, player = person.shown()),
            Motion::Disband => message!("alliances.disbanded", by = by, name = name),
            Motion::Deposit(sum) => message!("alliances.deposited", by = by, amount = sum.shown(rules)),
            Motion::Buy { skill, to, price, .. } => {
                let skill = self
                    .skills
                    .all
                    .iter()
                    .find(|own| own.key == *skill)
                    .map_or(Text::literal(skill), |own| own.shown_name());
                message!("alliances.bought", by = by, skill = skill, level = *to, price = price.shown(rules))
            }
            Motion::Align { faction, .. } => {
                let faction = self.faction_called(faction).map_or(Text::literal(faction), |own| own.shown_name());
                message!("alliances.aligned", by = by, faction = faction)
            }
        })
    }

    pub(super) fn pass_on(&mut self, bulletin: Bulletin, scene: &mut Scene<'_>) {
        match bulletin {
            Bulletin::Chat { alliance, by, text } => {
                let line = message!("alliances.chat", player = Text::literal(by), text = Text::literal(text));
                self.tell_members(alliance, Vec::new(), line, scene);
            }
            Bulletin::Granted { petition, name, mut parted } => {
                parted.extend(petition.by.as_ref().map(|by| by.id));
                if let Some(news) = self.news(&petition, &name, scene.rules) {
                    self.tell_members(petition.alliance, parted, news, scene);
                }
                if let Motion::Invite { guest, .. } = &petition.motion {
                    self.tell_of_invitations(guest.id, Some(petition.alliance), scene);
                }
                if let (Motion::Found { .. }, Some((_, founded))) =
                    (&petition.motion, self.register.get(petition.alliance))
                {
                    self.tell_members(
                        petition.alliance,
                        Vec::new(),
                        message!("alliances.first-steps", tag = Text::literal(&founded.tag)),
                        scene,
                    );
                }
                self.conclude(&petition, None, scene);
            }
            // This server has heard by now of whatever got in the way.
            Bulletin::Refused(petition) => {
                let refusal =
                    petition.decide(&self.register, scene.rules).err().unwrap_or(message!("alliances.try-again"));
                let refund = matches!(petition.motion, Motion::Deposit(_)).then(|| message!("alliances.refunded"));
                self.conclude(&petition, Some(Text::lines([refusal].into_iter().chain(refund))), scene);
            }
        }
    }

    /// Lets the petitioner make another, and draws their menu as it now is.
    fn conclude(&mut self, petition: &Petition, refusal: Option<Text>, scene: &mut Scene<'_>) {
        let Some(Person { id, .. }) = petition.by else { return };
        self.pending.remove(&id);
        let Some(seat) = scene.server.players.find(id).filter(|seat| scene.server.players[*seat].is_ready()) else {
            return;
        };
        match (refusal, &petition.motion) {
            (Some(refusal), _) => scene.tell(seat, refusal),
            (None, Motion::Buy { .. }) => scene.turn(seat).cue(&self.skills.sound),
            _ => {}
        }
        scene.turn(seat).redraw(&["alliance"]);
    }

    fn tell_members(&self, alliance: AllianceId, mut others: Vec<PlayerId>, text: Text, scene: &mut Scene<'_>) {
        others
            .extend(self.register.get(alliance).iter().flat_map(|(_, it)| &it.members).map(|member| member.person.id));
        let mut seats: Vec<_> =
            others.into_iter().filter_map(|id| scene.server.players.find_online(&Who::Id(id))).collect();
        seats.sort_unstable_by_key(|seat| seat.index());
        seats.dedup();
        let lines = [text.into()];
        scene.show_all(seats, |voice| chat(voice, &lines));
    }

    pub(super) fn tell_of_invitations(&self, guest: PlayerId, only: Option<AllianceId>, scene: &mut Scene<'_>) {
        let hosts = self.register.inviting(guest, scene.now()).filter(|(id, _)| only.is_none_or(|only| only == *id));
        let lines: Vec<_> = hosts
            .map(|(_, host)| Line {
                text: message!("alliances.invitation", name = host.shown_name(), tag = Text::literal(&host.tag)),
                hover: None,
                click: Some(format!("alliance accept {}", host.tag)),
            })
            .collect();
        scene.server.players.find(guest).into_iter().for_each(|seat| scene.show(seat, |voice| chat(voice, &lines)));
    }

    /// During an outage it reaches this server's members only.
    pub(super) fn chat(&mut self, alliance: AllianceId, text: String, turn: &mut Turn<'_>) {
        let (by, tag) = (turn.player().name.clone(), self.register.get(alliance).map_or("", |(_, it)| &it.tag));
        let line = Text::literal(format!("[{tag}] {by}: {text}"));
        let logged = turn.rules.plain(&line);
        turn.server.log(Severity::Info, logged);
        let bulletin = Bulletin::Chat { alliance, by, text };
        if turn.require_storage().is_ok() { turn.circulate(FEATURE, &bulletin) } else { self.pass_on(bulletin, turn) }
    }
}
