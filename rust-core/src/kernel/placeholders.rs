use super::text::Text;
use super::{AnyColumn, Reading, Server};
use crate::model::hot::Topics;

type Personal = dyn Fn(&dyn AnyColumn, Reading<'_>) -> Text + Send + Sync;
type Relate = dyn Fn(&dyn AnyColumn, Reading<'_>, Reading<'_>) -> Text + Send + Sync;

/// `%cumbre_<name>%`, or `%rel_cumbre_<name>%` for one whose name follows [`crate::model::RELATION_PREFIX`].
pub struct Placeholder {
    pub feature: usize,
    /// A personal value changes only when one of these does.
    pub topics: Topics,
    /// Whether it can have colours. If not, it renders as a [`Text::Figure`].
    pub styled: bool,
    pub render: Render,
}

pub enum Render {
    Personal(Box<Personal>),
    /// The same for everyone.
    Shared(Box<dyn Fn(&Server) -> String + Send + Sync>),
    /// Of the first player toward the second. It is never kept.
    Relation(Box<Relate>),
}
