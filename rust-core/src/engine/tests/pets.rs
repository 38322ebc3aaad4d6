use super::*;
use crate::model::{Answer, Creature, Query};

fn rig_with_a_dragon() -> Rig {
    let mut rig = Rig::with(&[]);
    let seat = rig.join(1);
    let roost =
        r#"{"has_incubator":true,"hatches_at":0,"dragons":[],"current":0,"is_out":false,"lost":[],"hatched":0}"#;
    rig.engine.server.players[seat].record.stored.insert("pets".into(), roost.into());
    rig.engine.read_stored(seat).unwrap();
    rig.permit(seat, vec!["cumbre.pet".into(), "cumbre.incubator".into()]);
    rig.engine.send(&Event::Command { sender: Sender::Player { id: id(1) }, line: "incubator hatch".into() });
    assert!(rig.engine.take_effects().iter().any(|effect| matches!(effect, Effect::Pet { .. })));
    rig
}

#[test]
fn a_dragon_spares_what_is_tamed_or_has_a_name_and_is_harmless() {
    let mut rig = rig_with_a_dragon();
    let attacks = |(is_tamed, has_name, is_hostile)| {
        let by = Creature { mob: "wolf".into(), is_tamed, has_name, is_hostile };
        rig.engine.ask(&Query::Provoked { owner: id(1), by }) == Answer::Attack
    };
    let creatures = [(false, false, false), (false, true, true), (false, true, false), (true, false, true)];
    assert_eq!(creatures.map(attacks), [true, true, false, false]);
}

#[test]
fn a_click_on_a_dragon_opens_its_menu_unless_it_offers_an_item() {
    let mut rig = rig_with_a_dragon();
    let opens = |tag: Option<&str>| {
        rig.engine.send(&Event::PetClicked { player: id(1), tag: tag.map(String::from), slot: 0 });
        rig.engine.take_effects().iter().any(|effect| matches!(effect, Effect::Menu { .. }))
    };
    let held = [None, Some(PICKAXE_TAG), Some("armor:miner:helmet"), Some("nonsense")];
    assert_eq!(held.map(opens), [true, true, true, false]);
}
