//! Values that people type: on the command line, in an address or in a file.

/// A typed value was not one of those allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("allowed: {allowed}")]
pub struct NotAllowed {
    pub(crate) allowed: String,
}

impl NotAllowed {
    pub(crate) fn new(allowed: impl Into<String>) -> Self {
        Self { allowed: allowed.into() }
    }
}

/// Reads a whole number within `range`.
pub(crate) fn number<T>(text: &str, range: std::ops::RangeInclusive<T>) -> Result<T, NotAllowed>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    match text.trim().parse() {
        Ok(value) if range.contains(&value) => Ok(value),
        _ => Err(NotAllowed::new(format!("{} to {}", range.start(), range.end()))),
    }
}

pub(crate) fn seed(text: &str) -> Result<u64, NotAllowed> {
    number(text, 0..=u64::MAX)
}

pub(crate) fn switch(text: &str) -> Result<bool, NotAllowed> {
    text.trim().to_lowercase().parse().map_err(|_| NotAllowed::new("true, false"))
}

/// Stores a type in files as people type it.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(from)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Declares an enum whose variants are written as words, and read in any letter case.
macro_rules! words {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $(#[$meta])*
        $vis enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// How this is written in files, flags and addresses.
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(self.word())
            }
        }

        serde_as_text!($name);

        impl std::str::FromStr for $name {
            type Err = $crate::base::NotAllowed;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let mut all = Self::ALL.iter().copied();
                all.find(|each| each.word().eq_ignore_ascii_case(text.trim()))
                    .ok_or_else(|| $crate::base::NotAllowed::new([$($word),+].join(", ")))
            }
        }
    };
}
