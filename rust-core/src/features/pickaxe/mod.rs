//! The pickaxe and its level. The item only points to the profile, so losing or copying it changes nothing.

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::{At, Name};
use crate::kernel::text::Text;
use crate::kernel::{
    BlockChange, Button, Channel, Experience, Fact, Feature, Hall, Likeness, Means, Menu, Outcome, Reading, Scene,
    Setup, Sound, Track, Turn, Verdict, Wish,
};
use crate::model::{Question, Response, Span, Timestamp};

const BETWEEN_REDRAWS: Span = Span::seconds(1);
/// While its holder mines. This also puts right a pickaxe that came out of a chest, or from someone else.
const FRESH_FOR: Span = Span::seconds(15);

with_track_keys!(Settings, Tool { item: At<Name>, works_outside_mines: bool, sound: Sound });

struct Pickaxe {
    track: Track,
    material: String,
}

#[derive(Default, Serialize, Deserialize)]
#[repr(C, align(64))]
struct Holder {
    experience: Experience,
    #[serde(skip)]
    drawn_at: Timestamp,
    /// They have been given their first.
    has_had_one: bool,
    /// How long after the last redraw the next is due, if one is.
    #[serde(skip)]
    redraw_after: Option<Span>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Pickaxe>("pickaxe", "pickaxe.yml", |install, settings| {
        let (track, settings) = settings.split();
        install.dormant_without(Channel::Mined);
        install.publishes(Channel::Pickaxe);
        install.listen_to([Channel::Mined, Channel::Killed, Channel::Visits, Channel::Milestones, Channel::Pickaxe]);
        install.listen(Channel::Resets);
        if !settings.works_outside_mines {
            install.listen(Channel::Strays);
        }
        install.command(Usage::player("pickaxe", message!("pickaxe.help")), Pickaxe::open_menu);
        install.doorway("diamond_pickaxe", "pickaxe", message!("pickaxe.doorway"));
        let (material, stat) = (install.item(&settings.item), install.applies("pickaxe-exp"));
        let track = Track::read("pickaxe", message!("pickaxe.level"), track, Some(stat), settings.sound, install);
        track.declare_placeholders(("pickaxe_level", "pickaxe"), |holder: &Holder| &holder.experience, install);
        Pickaxe { track, material }
    });
}

impl Holder {
    #[inline]
    fn redraw(&mut self, after: Span, turn: &mut Turn<'_>) {
        if self.redraw_after.is_none_or(|planned| after < planned) {
            self.redraw_after = Some(after);
            turn.wake_at((self.drawn_at + after).with_others());
        }
    }
}

fn provide(turn: &mut Turn<'_>) {
    let wish = Wish::Pickaxe { seat: turn.seat, provided_by: Some(turn.feature) };
    turn.server.wishes.push_back(wish);
}

impl Pickaxe {
    fn open_menu(&mut self, holder: &mut Holder, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        provide(turn);
        let level = message!("pickaxe.card", level = turn.level(self.track.level));
        let card =
            Text::lines([level, holder.experience.shown()].into_iter().chain(self.track.next_reward(turn.read())));
        let buttons = [Button::new(&self.material, card)].into_iter().chain(turn.doorways(Hall::Pickaxe));
        turn.open(Menu::arranged(message!("pickaxe.title"), "pickaxe", buttons.collect()).back_to("menu"));
        Ok(())
    }
}

impl Feature for Pickaxe {
    type State = Holder;

    fn prepare(&self, holder: &mut Holder, reading: Reading<'_>) {
        self.track.prepare(&mut holder.experience, reading);
    }

    /// In tenths, since a client starts its swing over when the item in its hand changes.
    fn adorn(&self, holder: &Holder, reading: Reading<'_>, likeness: &mut Likeness) {
        let (level, percent) = (reading.level(self.track.level), holder.experience.percent() / 10 * 10);
        likeness.material.clone_from(&self.material);
        likeness.lines.push(message!(
            "pickaxe.item",
            player = reading.player.shown_name(),
            level = level,
            percent = percent
        ));
    }

    fn react(&mut self, holder: &mut Holder, turn: &mut Turn<'_>, fact: &Fact) {
        match fact {
            Fact::Mined { means: Means::Hand(_), .. } => return,
            Fact::Mined { .. } => holder.redraw(FRESH_FOR, turn),
            Fact::EnteredMine if !holder.has_had_one => provide(turn),
            Fact::Levelled(_) | Fact::Refitted if holder.has_had_one => holder.redraw(BETWEEN_REDRAWS, turn),
            Fact::Reborn => {
                holder.experience = Experience::default();
                turn.set_level(self.track.level, 1);
            }
            _ => {}
        }
        self.track.feed(&mut holder.experience, turn, fact);
    }

    fn wake(&mut self, holder: &mut Holder, turn: &mut Turn<'_>) {
        if holder.redraw_after.take_if(|after| (holder.drawn_at + *after).with_others() <= turn.now()).is_none() {
            return;
        }
        holder.drawn_at = turn.now();
        let wish = Wish::Pickaxe { seat: turn.seat, provided_by: None };
        turn.server.wishes.push_back(wish);
    }

    fn answered(&mut self, holder: &mut Holder, turn: &mut Turn<'_>, _: &Question, response: Response) {
        if response != Response::Yes {
            turn.say(message!("pickaxe.no-room"));
        } else if !std::mem::replace(&mut holder.has_had_one, true) {
            turn.say(message!("pickaxe.first"));
        }
    }

    fn judge_block(&mut self, _: &mut [Holder], scene: &mut Scene<'_>, change: &BlockChange) -> Verdict {
        change.by.into_iter().for_each(|seat| scene.explain(seat, || message!("pickaxe.mines-only")));
        Verdict::Denied
    }
}
