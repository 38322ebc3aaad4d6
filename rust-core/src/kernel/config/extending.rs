/// Declares a shape's settings, or else those of one kind of it: a struct with the shape's keys and the kind's own,
/// which `split` takes apart. Serde's `flatten` would hide the keys from the decoder, which names misspelt ones.
macro_rules! settings {
    ($shape:ident $keys:tt) => {
        settings!(@declare pub $shape $keys);
    };
    (@declare $visibility:vis $shape:ident { $($(#[$option:meta])* $key:ident: $kind:ty,)* }) => {
        #[derive(serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        $visibility struct $shape {
            $($(#[$option])* $visibility $key: $kind,)*
        }
    };
    (
        $shape:ident { $($(#[$option:meta])* $key:ident: $kind:ty,)* }
        $entry:ident, $rest:ident { $($(#[$own_option:meta])* $own_key:ident: $own_kind:ty),* $(,)? }
    ) => {
        settings!(@declare $entry { $($(#[$option])* $key: $kind,)* $($(#[$own_option])* $own_key: $own_kind,)* });

        struct $rest {
            $($own_key: $own_kind,)*
        }

        impl $entry {
            fn split(self) -> ($crate::kernel::$shape, $rest) {
                ($crate::kernel::$shape { $($key: self.$key,)* }, $rest { $($own_key: self.$own_key,)* })
            }
        }
    };
}
