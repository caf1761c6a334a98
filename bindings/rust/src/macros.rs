/// An enum with the values of C's constants.
macro_rules! enumeration {
    ($(#[$doc:meta])* $name:ident: $($(#[$note:meta])* $variant:ident = $constant:ident,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(i32)]
        pub enum $name {
            $($(#[$note])* $variant = crate::sys::$constant,)*
        }

        impl $name {
            /// Every variant.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The variant for a constant of [`sys`](crate::sys).
            pub fn from_raw(raw: i32) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| *variant as i32 == raw)
            }
        }

        impl From<$name> for i32 {
            fn from(variant: $name) -> i32 {
                variant as i32
            }
        }
    };
}

/// A set of C's bits.
macro_rules! flags {
    ($(#[$doc:meta])* $name:ident: $($(#[$note:meta])* $flag:ident = $constant:ident,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub(crate) u32);

        impl $name {
            $($(#[$note])* pub const $flag: Self = Self(crate::sys::$constant);)*

            /// Whether all of `other` is set.
            pub fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether any of `other` is set.
            pub fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether nothing is set.
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                let mut set = f.debug_set();
                $(if self.contains(Self::$flag) {
                    set.entry(&format_args!(stringify!($flag)));
                })*
                set.finish()
            }
        }
    };
}

/// A builder's methods. Each sets the member of `self.raw` with its name, or the one after `=>`.
macro_rules! setters {
    () => {};
    ($(#[$doc:meta])* $name:ident($($type:tt)*); $($rest:tt)*) => {
        setters! { $(#[$doc])* $name($($type)*) => $name; $($rest)* }
    };
    ($(#[$doc:meta])* $name:ident(into $type:ty) => $($member:ident).+; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $name(mut self, $name: impl Into<$type>) -> Self {
            self.raw.$($member).+ = $name.into().into();
            self
        }
        setters! { $($rest)* }
    };
    ($(#[$doc:meta])* $name:ident($type:ty) => $($member:ident).+; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $name(mut self, $name: $type) -> Self {
            self.raw.$($member).+ = $name.into();
            self
        }
        setters! { $($rest)* }
    };
}

/// Methods that read the member of `self.raw` that has their name, or the one after `=>`.
macro_rules! getters {
    () => {};
    ($(#[$doc:meta])* $name:ident: $type:ty; $($rest:tt)*) => {
        getters! { $(#[$doc])* $name: $type => $name; $($rest)* }
    };
    ($(#[$doc:meta])* $name:ident: $type:ty => $($member:ident).+; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $name(&self) -> $type {
            self.raw.$($member).+.into()
        }
        getters! { $($rest)* }
    };
}

/// The way from a wrapped value to the functions of `sys`.
macro_rules! raw_access {
    ($raw:ty) => {
        /// The C struct, with the members that have no method here.
        pub fn as_raw(&self) -> &$raw {
            &self.raw
        }

        /// The C struct, to change or to give to [`sys`](crate::sys).
        pub fn as_mut_ptr(&mut self) -> *mut $raw {
            &mut self.raw
        }
    };
}

/// What the four controls have in common.
macro_rules! control {
    ($name:ident, $raw:ty, $settings:ty, $group:ident, $init:ident) => {
        impl $name {
            /// Starts a control with the settings and the space of a rig.
            pub fn new(rig: &crate::Rig) -> crate::Result<Self> {
                let (settings, space) = (&rig.as_raw().$group, &rig.as_raw().space);
                let raw = crate::error::output(|out| {
                    // SAFETY: The pointers are to live values.
                    unsafe { crate::sys::$init(out, settings, space, std::ptr::null_mut()) }
                })?;
                Ok(Self { raw })
            }

            /// The player's settings.
            pub fn settings(&self) -> &$settings {
                &self.raw.settings
            }

            /// The same, to change. The next step checks them.
            pub fn settings_mut(&mut self) -> &mut $settings {
                &mut self.raw.settings
            }

            raw_access!($raw);
        }
    };
}
