//! Cells for one thread.

use std::cell::UnsafeCell;

pub struct OnceCell<T> {
    value: UnsafeCell<Option<T>>,
}

impl<T> OnceCell<T> {
    pub const fn new() -> Self {
        OnceCell { value: UnsafeCell::new(None) }
    }

    pub const fn with_value(value: T) -> Self {
        OnceCell { value: UnsafeCell::new(Some(value)) }
    }

    pub fn get(&self) -> Option<&T> {
        // SAFETY: through `&self` the value is written only while it is `None`.
        unsafe { &*self.value.get() }.as_ref()
    }

    pub fn get_or_try_init<F: FnOnce() -> Result<T, E>, E>(&self, make: F) -> Result<&T, E> {
        if self.get().is_none() {
            let value = make()?;
            assert!(self.get().is_none(), "reentrant init");
            // SAFETY: it is `None`, so nothing borrows from it.
            unsafe { *self.value.get() = Some(value) };
        }
        Ok(self.get().unwrap())
    }
}

cell_and_lazy!();
