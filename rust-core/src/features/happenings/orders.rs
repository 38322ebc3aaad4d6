//! What staff start and stop. It is kept in the shared profile, so it holds on every server and through restarts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Almanac, Happenings, Spell};
use crate::kernel::{Boon, Installer, Outcome, Scene};
use crate::model::{Span, Timestamp};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Order {
    Start { kind: String, from: Timestamp, until: Timestamp },
    Stop { at: Timestamp },
}

/// The last for each subject's key.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Orders(BTreeMap<String, Order>);

impl Orders {
    /// What had begun by then is over.
    pub(super) fn stopped_at(&self, subject: &str) -> Timestamp {
        if let Some(Order::Stop { at }) = self.0.get(subject) { *at } else { Timestamp::default() }
    }

    /// A start takes the place of what is planned while it lasts.
    pub(super) fn applied(
        &self,
        subject: &str,
        planned: Option<Spell>,
        kinds: &[(Boon, Span)],
        now: Timestamp,
    ) -> Option<Spell> {
        match self.0.get(subject) {
            Some(Order::Start { kind, from, until }) if *until > now => {
                let kind = kinds.iter().position(|(boon, _)| boon.key == *kind);
                kind.map(|kind| Spell { kind, from: now.min(*from), until: *until }).or(planned)
            }
            _ => planned,
        }
    }
}

impl<A: Almanac> Happenings<A> {
    pub(super) fn take_orders(install: &mut Installer<'_, '_, Self>) {
        install.memos(A::ORDER, |_, orders, turn, (subject, order): (String, Order)| {
            turn.log(&format!("{} {subject} {}", A::ORDER, serde_json::json!(order)));
            orders.0.insert(subject, order);
        });
    }

    pub(super) fn start(&self, subject: &str, kind: usize, time: Option<Span>, scene: &mut Scene<'_>) -> Outcome {
        let ((boon, usual), from) = (&self.kinds[kind], scene.now());
        let time = time.unwrap_or(*usual);
        scene.memo(A::ORDER, &(subject, Order::Start { kind: boon.key.clone(), from, until: from + time }));
        scene.reply(message!("happenings.starts", name = boon.shown_name(), time = time));
        Ok(())
    }

    pub(super) fn stop(&self, subject: &str, scene: &mut Scene<'_>) -> Outcome {
        let (_, spell) =
            self.current.iter().find(|(own, _)| own.key == subject).ok_or_else(|| message!("happenings.not-on"))?;
        scene.memo(A::ORDER, &(subject, Order::Stop { at: scene.now() }));
        scene.reply(message!("happenings.stops", name = self.kind(spell).shown_name()));
        Ok(())
    }
}
