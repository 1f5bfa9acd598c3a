//! Whether every number of a snapshot is one that a game could have reached.
//!
//! A checksum tells of accidents, but a save that was edited or shared can carry a good one. This walks all that
//! serde would store, so a field that is added later is covered too.

use std::fmt;

use serde::Serialize;
use serde::ser::{self, Serializer};

/// No place, time or rate of a game comes near this, and sums and products of such numbers stay finite.
const LARGEST: f64 = 1e12;
/// Fields that may be infinite, and are passed over: the settings, which have checks of their own, and an eye's body.
const BOUNDLESS: [&str; 2] = ["settings", "body"];

/// Counters are no higher than this, so that they can go on counting.
pub(crate) const HIGHEST_COUNT: u64 = 1 << 62;

pub(crate) fn has_sane_numbers(state: &impl Serialize) -> bool {
    state.serialize(Walk).is_ok()
}

struct Walk;

/// Serde's own `fmt::Error` serves as the fault, since there is nothing to say of it.
type Outcome<T = ()> = Result<T, fmt::Error>;

/// Methods that find nothing wrong, each with the types of its arguments.
macro_rules! passing {
    ($out:ty = $value:expr; $($method:ident($($argument:ty),*))*) => {
        $(fn $method(self, $(_: $argument),*) -> Outcome<$out> {
            Ok($value)
        })*
    };
}

type Name = &'static str;

impl Serializer for Walk {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    passing! { () = ();
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
        serialize_none() serialize_unit() serialize_unit_struct(Name) serialize_unit_variant(Name, u32, Name)
    }

    passing! { Self = Self;
        serialize_seq(Option<usize>) serialize_map(Option<usize>) serialize_tuple(usize)
        serialize_tuple_struct(Name, usize) serialize_tuple_variant(Name, u32, Name, usize)
        serialize_struct(Name, usize) serialize_struct_variant(Name, u32, Name, usize)
    }

    fn serialize_f32(self, value: f32) -> Outcome {
        self.serialize_f64(value.into())
    }

    fn serialize_f64(self, value: f64) -> Outcome {
        if value.abs() <= LARGEST { Ok(()) } else { Err(fmt::Error) }
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Outcome {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Outcome {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        _: Name,
        value: &T,
    ) -> Outcome {
        value.serialize(self)
    }
}

/// Serde's traits for things with parts, each with its methods and any name that they take.
macro_rules! walking {
    ($($kind:ident { $($method:ident($($name:ident)?))* })*) => {$(
        impl ser::$kind for Walk {
            type Ok = ();
            type Error = fmt::Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($name: Name,)? value: &T) -> Outcome {
                $(if BOUNDLESS.contains(&$name) {
                    return Ok(());
                })?
                value.serialize(Self)
            })*

            fn end(self) -> Outcome {
                Ok(())
            }
        }
    )*};
}

walking! {
    SerializeSeq { serialize_element() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeMap { serialize_key() serialize_value() }
    SerializeStruct { serialize_field(name) }
    SerializeStructVariant { serialize_field(name) }
}
