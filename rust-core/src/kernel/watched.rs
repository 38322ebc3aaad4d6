use std::ops::{Deref, DerefMut};

/// A part of a profile that can be large and seldom changes, so that a save skips it unless it may have.
#[derive(Default)]
pub struct Watched<T> {
    value: T,
    is_touched: bool,
}

impl<T> Watched<T> {
    pub fn as_stored(value: T) -> Self {
        Self { value, is_touched: false }
    }

    /// The value, if it has been borrowed mutably since this was last called.
    pub fn take_change(&mut self) -> Option<&T> {
        std::mem::take(&mut self.is_touched).then_some(&self.value)
    }
}

impl<T> Deref for Watched<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Watched<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.is_touched = true;
        &mut self.value
    }
}
