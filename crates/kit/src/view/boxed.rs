//! The parts of a view pass by value through hundreds of builder calls, and a pointer takes less code.

/// Declares a public type that is a box of its data, and reads and writes as that data.
macro_rules! boxed {
    ($(#[$attribute:meta])* $name:ident($data:ident)) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        pub struct $name(Box<$data>);

        impl std::ops::Deref for $name {
            type Target = $data;

            fn deref(&self) -> &$data {
                &self.0
            }
        }

        impl std::ops::DerefMut for $name {
            fn deref_mut(&mut self) -> &mut $data {
                &mut self.0
            }
        }
    };
}

pub(super) use boxed;
