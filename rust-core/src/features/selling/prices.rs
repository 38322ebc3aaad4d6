use serde::Deserialize;

use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Wording, Written};
use crate::kernel::{BlockId, Setup};
use crate::model::Amount;
use crate::stats::{Shape, StatId};

#[derive(Deserialize)]
pub struct ResourceSettings {
    name: Option<At<Written>>,
    blocks: Vec<At<Name>>,
}

/// What mining one kind of block is worth.
#[derive(Clone, Copy)]
pub struct Listing {
    /// For each item. A block without a price is never sold.
    pub price: Option<Amount>,
    /// The stat that decides how many items it yields.
    pub extraction: StatId,
}

pub struct PriceList {
    by_block: Vec<Listing>,
    unlisted: Listing,
}

impl PriceList {
    pub fn read(
        prices: Entries<Name, Amount>,
        resources: Entries<Key, ResourceSettings>,
        extraction: StatId,
        setup: &mut Setup<'_>,
    ) -> Self {
        let mut list = Self { by_block: Vec::new(), unlisted: Listing { price: None, extraction } };
        for (block, price) in prices {
            list.entry(setup.block(&block)).price = Some(price);
        }
        for (key, resource) in resources {
            let name = Wording::read_or(resource.name, &key.0, &[], &mut setup.reader);
            let stat = setup.rules.stats.declare(&format!("extraction:{}", key.0), Shape::Multiplier, (&name).into());
            for block in &resource.blocks {
                if std::mem::replace(&mut list.entry(setup.block(block)).extraction, stat) != extraction {
                    setup
                        .reader
                        .refuse(&block.origin, format!("`{}` already belongs to a resource; keep one", block.0));
                }
            }
        }
        list
    }

    fn entry(&mut self, block: BlockId) -> &mut Listing {
        self.by_block.resize(self.by_block.len().max(block.index() + 1), self.unlisted);
        &mut self.by_block[block.index()]
    }

    pub fn of(&self, block: BlockId) -> &Listing {
        self.by_block.get(block.index()).unwrap_or(&self.unlisted)
    }
}
