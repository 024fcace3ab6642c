//! Cells that threads may share.

use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicU8, Ordering};

const EMPTY: u8 = 0;
const BUSY: u8 = 1;
const FULL: u8 = 2;

pub struct OnceCell<T> {
    state: AtomicU8,
    value: UnsafeCell<Option<T>>,
}

// SAFETY: one thread writes the value, while `BUSY`; others read it only once it is `FULL`.
unsafe impl<T: Send + Sync> Sync for OnceCell<T> {}
// SAFETY: `make` is taken only by the thread that holds the cell `BUSY`.
unsafe impl<T: Send + Sync, F: Send> Sync for Lazy<T, F> {}

/// Publishes a state when dropped, so that a panic leaves the cell empty and not busy.
struct Release<'a>(&'a AtomicU8, u8);

impl Drop for Release<'_> {
    fn drop(&mut self) {
        self.0.store(self.1, Ordering::Release);
    }
}

impl<T> OnceCell<T> {
    pub const fn new() -> Self {
        OnceCell { state: AtomicU8::new(EMPTY), value: UnsafeCell::new(None) }
    }

    pub const fn with_value(value: T) -> Self {
        OnceCell { state: AtomicU8::new(FULL), value: UnsafeCell::new(Some(value)) }
    }

    pub fn get(&self) -> Option<&T> {
        let full = self.state.load(Ordering::Acquire) == FULL;
        // SAFETY: a full cell is never written through `&self`.
        if full { unsafe { &*self.value.get() }.as_ref() } else { None }
    }

    pub fn wait(&self) -> &T {
        while self.get().is_none() {
            std::thread::yield_now();
        }
        self.get().unwrap()
    }

    pub fn get_or_try_init<F: FnOnce() -> Result<T, E>, E>(&self, make: F) -> Result<&T, E> {
        while self.get().is_none() {
            if self
                .state
                .compare_exchange(EMPTY, BUSY, Ordering::Acquire, Ordering::Acquire)
                .is_ok()
            {
                let mut release = Release(&self.state, EMPTY);
                let value = make()?;
                // SAFETY: this thread holds the cell `BUSY`.
                unsafe { *self.value.get() = Some(value) };
                release.1 = FULL;
                break;
            }
            std::thread::yield_now();
        }
        Ok(self.get().unwrap())
    }
}

cell_and_lazy!();
