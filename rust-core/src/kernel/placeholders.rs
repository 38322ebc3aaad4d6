use super::text::Text;
use super::{AnyColumn, Reading};
use crate::model::hot::Topics;

type Render = dyn Fn(&dyn AnyColumn, Reading<'_>) -> Text + Send + Sync;
type Relate = dyn Fn(&dyn AnyColumn, Reading<'_>, Reading<'_>) -> String + Send + Sync;

/// `%cumbre_<name>%`
pub struct Placeholder {
    pub feature: usize,
    /// The value changes only when one of these does.
    pub topics: Topics,
    /// Whether it can have colours. If not, it renders as a [`Text::Figure`].
    pub styled: bool,
    pub render: Box<Render>,
}

/// `%rel_cumbre_<name>%`
pub struct Relation {
    pub feature: usize,
    pub render: Box<Relate>,
}
