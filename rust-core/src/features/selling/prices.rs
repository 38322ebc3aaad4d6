use serde::Deserialize;

use super::market::Quote;
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Wording, Written};
use crate::kernel::{BlockId, Rules, Setup};
use crate::model::{Amount, Factor};
use crate::stats::{Shape, StatId};

#[derive(Deserialize)]
pub struct ResourceSettings {
    name: Option<At<Written>>,
    blocks: Vec<At<Name>>,
}

/// What mining one kind of block is worth.
#[derive(Clone)]
pub struct Listing {
    /// For each item. A block without a price is never sold.
    pub price: Option<Amount>,
    /// The stat that decides how many items it yields.
    pub extraction: StatId,
    pub quote: Quote,
    /// On this server, since it last reported to the market.
    pub sold: u64,
    /// Empty unless it has a price.
    pub name: String,
}

impl Listing {
    /// count × price × the `sell` multiplier, of which the market's factor is one part.
    #[inline]
    pub fn worth(&self, items: u64, sell: Factor) -> Amount {
        self.price.unwrap_or_default().times(items).scale(sell * Factor::new(self.quote.factor))
    }
}

pub struct PriceList {
    pub by_block: Vec<Listing>,
    unlisted: Listing,
}

impl PriceList {
    pub fn read(
        prices: Entries<Name, Amount>,
        resources: Entries<Key, ResourceSettings>,
        extraction: StatId,
        setup: &mut Setup<'_>,
    ) -> Self {
        let mut list = Self {
            by_block: Vec::new(),
            unlisted: Listing { price: None, extraction, quote: Quote::default(), sold: 0, name: String::new() },
        };
        for (name, price) in prices {
            let block = setup.block(&name);
            (list.entry(block).price, list.entry(block).name) = (Some(price), name.value.0);
            setup.rules.priced.push(block);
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

    #[inline]
    pub fn entry(&mut self, block: BlockId) -> &mut Listing {
        if self.by_block.len() <= block.index() {
            self.by_block.resize(block.index() + 1, self.unlisted.clone());
        }
        &mut self.by_block[block.index()]
    }

    /// The block of that name, if it has a price.
    pub fn find(&self, item: &str, rules: &Rules) -> Option<BlockId> {
        rules.blocks.find(item).filter(|block| self.of(*block).price.is_some())
    }

    pub fn of(&self, block: BlockId) -> &Listing {
        self.by_block.get(block.index()).unwrap_or(&self.unlisted)
    }
}
