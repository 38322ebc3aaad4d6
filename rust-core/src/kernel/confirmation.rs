use crate::model::Timestamp;

/// The terms that someone was shown, for as long as they may accept them.
pub struct Confirmation<T>(Option<(T, Timestamp)>);

impl<T> Default for Confirmation<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Confirmation<T> {
    pub fn until(time: Timestamp, terms: T) -> Self {
        Self(Some((terms, time)))
    }

    pub fn terms(&self, now: Timestamp) -> Option<&T> {
        self.0.as_ref().filter(|(_, until)| *until > now).map(|(terms, _)| terms)
    }
}
