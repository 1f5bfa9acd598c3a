//! The version, points and ids, and the checks that turn C's plain numbers into the runtime's types.

use sneakpath::{ObserverId, Subject, TargetId};

use crate::raw::Out;
use crate::status::{Fault, Result, SneakpathStatus, call};

/// Changes whenever a program built with an older header could go wrong with the library.
pub const SNEAKPATH_ABI_VERSION: u32 = 1;

/// In place of an index or an enum: there is none.
pub const SNEAKPATH_NONE: u32 = 0xFFFF_FFFF;

/// Which library this is.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathVersion {
    /// Its SNEAKPATH_ABI_VERSION. Use the library only if this is the same as the header's.
    pub abi: u32,
    /// The release's first number.
    pub major: u32,
    /// Its second.
    pub minor: u32,
    /// Its third.
    pub patch: u32,
    /// Whether it can analyse levels.
    pub has_analysis: u32,
    /// Zeros.
    pub reserved: [u32; 3],
}

/// A point seen from above, in metres.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathVec2 {
    /// East.
    pub x: f64,
    /// North.
    pub y: f64,
}

/// A point, in metres.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathVec3 {
    /// East.
    pub x: f64,
    /// North.
    pub y: f64,
    /// Up.
    pub z: f64,
}

/// Names a guard, a camera or anything else with senses, in one world. A snapshot keeps it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathObserverId {
    /// 0 for none.
    pub bits: u64,
}

/// Names a player, a body or anything else to be sensed, in one world. A snapshot keeps it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathTargetId {
    /// 0 for none.
    pub bits: u64,
}

/// What an observer may be aware of. One of the two is 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathSubject {
    /// Somebody or something.
    pub target: SneakpathTargetId,
    /// A place where something happened, by a number that no other place in this world has had.
    pub place: u64,
}

/// Says which library this is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_version(version: *mut SneakpathVersion) -> SneakpathStatus {
    call(|| {
        let number = |text: &str| text.parse().unwrap_or_default();
        Out::new(version, "version")?.set(SneakpathVersion {
            abi: SNEAKPATH_ABI_VERSION,
            major: number(env!("CARGO_PKG_VERSION_MAJOR")),
            minor: number(env!("CARGO_PKG_VERSION_MINOR")),
            patch: number(env!("CARGO_PKG_VERSION_PATCH")),
            has_analysis: cfg!(feature = "analysis").into(),
            reserved: [0; 3],
        })
    })
}

impl From<SneakpathVec2> for [f64; 2] {
    fn from(SneakpathVec2 { x, y }: SneakpathVec2) -> Self {
        [x, y]
    }
}

impl From<[f64; 2]> for SneakpathVec2 {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<SneakpathVec3> for [f64; 3] {
    fn from(SneakpathVec3 { x, y, z }: SneakpathVec3) -> Self {
        [x, y, z]
    }
}

impl From<[f64; 3]> for SneakpathVec3 {
    fn from([x, y, z]: [f64; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<ObserverId> for SneakpathObserverId {
    fn from(id: ObserverId) -> Self {
        Self { bits: id.to_bits() }
    }
}

impl From<TargetId> for SneakpathTargetId {
    fn from(id: TargetId) -> Self {
        Self { bits: id.to_bits() }
    }
}

impl From<Subject> for SneakpathSubject {
    fn from(subject: Subject) -> Self {
        match subject {
            Subject::Target(target) => Self { target: target.into(), place: 0 },
            Subject::Place(place) => Self { place, ..Self::default() },
            _ => Self::default(),
        }
    }
}

/// An index for C.
pub(crate) fn index(index: Option<usize>) -> u32 {
    index.map_or(SNEAKPATH_NONE, |index| index as u32)
}

/// An index from C.
pub(crate) fn optional_index(index: u32) -> Option<usize> {
    (index != SNEAKPATH_NONE).then_some(index as usize)
}

/// A value that goes with a `has_` flag.
pub(crate) fn flagged<T>(has: u32, value: T) -> Option<T> {
    (has != 0).then_some(value)
}

/// The one of `all` that a C enum's `value` stands for.
pub(crate) fn choose<T: Copy>(all: &[T], value: u32, name: &str) -> Result<T> {
    all.get(value as usize).copied().ok_or_else(|| {
        Fault::invalid(format_args!("{value} is no {name}"), format_args!("use 0 to {}", all.len() - 1))
    })
}

pub(crate) fn byte(value: u32, name: &str) -> Result<u8> {
    u8::try_from(value).map_err(|_| Fault::invalid(format_args!("{name} cannot be {value}"), "use 0 to 255"))
}

/// For the few numbers that the runtime takes as they come.
pub(crate) fn finite(values: &[f64], name: &str) -> Result {
    match values.iter().find(|value| !value.is_finite()) {
        Some(value) => Err(Fault::invalid(format_args!("{name} cannot be {value}"), "use a finite number")),
        None => Ok(()),
    }
}

pub(crate) fn unused(reserved: &[u32]) -> Result {
    if reserved.iter().all(|&word| word == 0) {
        return Ok(());
    }
    let fix =
        "begin the struct with its _default function or with zeros, or use a library as new as the header";
    Err(Fault::invalid("a struct's `reserved` is not 0", fix))
}

/// Does `work` for every item, and gives the first failure.
pub(crate) fn each<T>(items: &[T], mut work: impl FnMut(&T) -> Result) -> Result {
    let mut first = None;
    for (index, item) in items.iter().enumerate() {
        if let Err(fault) = work(item) {
            first.get_or_insert_with(|| fault.in_item(index));
        }
    }
    first.map_or(Ok(()), Err)
}

/// Converts every item, and names the one that fails.
pub(crate) fn convert<T, U>(items: &[T], work: impl Fn(&T) -> Result<U>) -> Result<Vec<U>> {
    items.iter().enumerate().map(|(index, item)| work(item).map_err(|fault| fault.in_item(index))).collect()
}
