//! A stand-in for the `once_cell` crate.

/// What `sync` and `unsync` share.
///
/// It builds on a `OnceCell` that has `new`, `with_value`, `get`, `get_or_try_init` and a `value` field.
macro_rules! cell_and_lazy {
    () => {
        impl<T> OnceCell<T> {
            pub fn get_or_init<F: FnOnce() -> T>(&self, make: F) -> &T {
                self.get_or_try_init(|| Ok::<T, ()>(make())).unwrap()
            }

            pub fn try_insert(&self, value: T) -> Result<&T, (&T, T)> {
                let mut value = Some(value);
                let stored = self.get_or_init(|| value.take().unwrap());
                value.map_or(Ok(stored), |value| Err((stored, value)))
            }

            pub fn set(&self, value: T) -> Result<(), T> {
                self.try_insert(value).map(drop).map_err(|(_, value)| value)
            }

            pub fn get_mut(&mut self) -> Option<&mut T> {
                self.value.get_mut().as_mut()
            }

            pub fn take(&mut self) -> Option<T> {
                std::mem::take(self).into_inner()
            }

            pub fn into_inner(self) -> Option<T> {
                self.value.into_inner()
            }
        }

        impl<T: std::panic::RefUnwindSafe + std::panic::UnwindSafe> std::panic::RefUnwindSafe
            for OnceCell<T>
        {
        }

        impl<T, F: std::panic::RefUnwindSafe> std::panic::RefUnwindSafe for Lazy<T, F> where
            OnceCell<T>: std::panic::RefUnwindSafe
        {
        }

        impl<T> Default for OnceCell<T> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<T> From<T> for OnceCell<T> {
            fn from(value: T) -> Self {
                Self::with_value(value)
            }
        }

        impl<T: Clone> Clone for OnceCell<T> {
            fn clone(&self) -> Self {
                self.get().cloned().map_or_else(Self::new, Self::with_value)
            }
        }

        impl<T: PartialEq> PartialEq for OnceCell<T> {
            fn eq(&self, other: &Self) -> bool {
                self.get() == other.get()
            }
        }

        impl<T: Eq> Eq for OnceCell<T> {}

        impl<T: std::fmt::Debug> std::fmt::Debug for OnceCell<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                match self.get() {
                    Some(value) => f.debug_tuple("OnceCell").field(value).finish(),
                    None => f.write_str("OnceCell(Uninit)"),
                }
            }
        }

        pub struct Lazy<T, F = fn() -> T> {
            cell: OnceCell<T>,
            make: std::cell::Cell<Option<F>>,
        }

        impl<T, F> Lazy<T, F> {
            pub const fn new(make: F) -> Self {
                Lazy { cell: OnceCell::new(), make: std::cell::Cell::new(Some(make)) }
            }

            pub fn get(this: &Self) -> Option<&T> {
                this.cell.get()
            }

            pub fn get_mut(this: &mut Self) -> Option<&mut T> {
                this.cell.get_mut()
            }

            pub fn into_value(this: Self) -> Result<T, F> {
                let make = this.make;
                this.cell.into_inner().ok_or_else(|| make.take().expect("poisoned"))
            }
        }

        impl<T, F: FnOnce() -> T> Lazy<T, F> {
            pub fn force(this: &Self) -> &T {
                this.cell.get_or_init(|| this.make.take().expect("poisoned")())
            }

            pub fn force_mut(this: &mut Self) -> &mut T {
                Self::force(this);
                this.cell.get_mut().unwrap()
            }
        }

        impl<T, F: FnOnce() -> T> std::ops::Deref for Lazy<T, F> {
            type Target = T;

            fn deref(&self) -> &T {
                Self::force(self)
            }
        }

        impl<T, F: FnOnce() -> T> std::ops::DerefMut for Lazy<T, F> {
            fn deref_mut(&mut self) -> &mut T {
                Self::force_mut(self)
            }
        }

        impl<T: Default> Default for Lazy<T> {
            fn default() -> Self {
                Self::new(T::default)
            }
        }

        impl<T: std::fmt::Debug, F> std::fmt::Debug for Lazy<T, F> {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.debug_struct("Lazy").field("cell", &self.cell).field("init", &"..").finish()
            }
        }
    };
}

pub mod sync;
pub mod unsync;
