//! Follows a caller's pointers, after the checks that can be made. All of it rests on the crate's contract.

use std::ffi::{CStr, c_char};

use crate::status::{Fault, Result, SneakpathStatus};

#[inline]
fn check<T>(pointer: *const T, name: &str) -> Result {
    if pointer.is_null() {
        return Err(null(name));
    }
    if !pointer.is_aligned() {
        let fix = format_args!("give it an address that is a multiple of {}", align_of::<T>());
        return Err(Fault::invalid(format_args!("`{name}` is not aligned"), fix));
    }
    Ok(())
}

#[cold]
pub(crate) fn null(name: &str) -> Fault {
    Fault::new(SneakpathStatus::NullPointer, format_args!("`{name}` is NULL"), "point it at something")
}

/// A copy of one value.
pub(crate) unsafe fn read<T: Copy>(pointer: *const T, name: &str) -> Result<T> {
    check(pointer, name)?;
    // SAFETY: it is aligned and not null, so by the contract it points at a `T`.
    Ok(unsafe { pointer.read() })
}

/// The same where null is allowed.
pub(crate) unsafe fn optional<T: Copy>(pointer: *const T, name: &str) -> Result<Option<T>> {
    if pointer.is_null() { Ok(None) } else { read(pointer, name).map(Some) }
}

pub(crate) unsafe fn slice<'a, T>(pointer: *const T, count: u32, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(pointer, name)?;
    // SAFETY: it is aligned and not null, so by the contract it points at `count` items until the call
    // returns.
    Ok(unsafe { std::slice::from_raw_parts(pointer, count as usize) })
}

fn utf8<'a>(bytes: &'a [u8], name: &str) -> Result<&'a str> {
    str::from_utf8(bytes).map_err(|error| {
        let good = error.valid_up_to();
        let line = bytes[..good].iter().filter(|&&byte| byte == b'\n').count() + 1;
        let message = format_args!("`{name}` is not UTF-8 at byte {good}, on line {line}");
        Fault::new(SneakpathStatus::BadUtf8, message, "convert it to UTF-8")
    })
}

/// A string that ends with a 0 byte.
pub(crate) unsafe fn string<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    check(pointer, name)?;
    // SAFETY: it is not null, so by the contract it has a final 0 and lasts until the call returns.
    utf8(unsafe { CStr::from_ptr(pointer) }.to_bytes(), name)
}

/// The same where null is allowed.
pub(crate) unsafe fn optional_string<'a>(pointer: *const c_char, name: &str) -> Result<Option<&'a str>> {
    if pointer.is_null() { Ok(None) } else { string(pointer, name).map(Some) }
}

/// The text of a file. A length that counts the final 0 byte, as `sizeof` gives, is taken as meant.
pub(crate) unsafe fn text<'a>(pointer: *const c_char, length: u32) -> Result<&'a str> {
    let bytes = slice(pointer.cast::<u8>(), length, "text")?;
    utf8(bytes.strip_suffix(&[0]).unwrap_or(bytes), "text")
}

/// Somewhere to put one result. It is made before the work, so that a bad pointer changes nothing.
pub(crate) struct Out<T>(*mut T);

impl<T: Copy> Out<T> {
    pub(crate) unsafe fn new(pointer: *mut T, name: &str) -> Result<Self> {
        check(pointer, name).map(|()| Self(pointer))
    }

    pub(crate) fn set(self, value: T) -> Result {
        // SAFETY: `new` checked it, and by the contract there is room for a `T`. What is there is not read.
        unsafe { self.0.write(value) };
        Ok(())
    }
}

/// A caller's buffer, and the place to say how much is needed.
pub(crate) struct List<T> {
    items: *mut T,
    capacity: usize,
    length: usize,
    count: Out<u32>,
}

impl<T: Copy> List<T> {
    pub(crate) unsafe fn new(items: *mut T, capacity: u32, count: *mut u32, name: &str) -> Result<Self> {
        if capacity > 0 {
            check(items, name)?;
        }
        Ok(Self { items, capacity: capacity as usize, length: 0, count: Out::new(count, "count")? })
    }

    /// Counts an item, and writes it if there is room.
    pub(crate) fn push(&mut self, item: T) {
        if self.length < self.capacity {
            // SAFETY: `new` checked it, and by the contract there is room for `capacity` items.
            unsafe { self.items.add(self.length).write(item) };
        }
        self.length += 1;
    }

    pub(crate) fn finish(self) -> Result {
        let Self { length, capacity, count, .. } = self;
        let too_many =
            |_| Fault::invalid(format_args!("{length} items are too many to count"), "ask for less");
        count.set(u32::try_from(length).map_err(too_many)?)?;
        if length > capacity {
            let message = format_args!("the buffer holds {capacity}, and {length} are needed");
            return Err(Fault::new(
                SneakpathStatus::ShortBuffer,
                message,
                "call again with room for `count`",
            ));
        }
        Ok(())
    }

    pub(crate) fn fill(mut self, items: impl IntoIterator<Item = T>) -> Result {
        items.into_iter().for_each(|item| self.push(item));
        self.finish()
    }
}

impl List<c_char> {
    /// What is written is whole characters and a final 0, however short the buffer.
    pub(crate) fn write(mut self, text: &str) -> Result {
        let fits = text.floor_char_boundary(self.capacity.saturating_sub(1));
        text.bytes().take(fits).chain([0]).for_each(|byte| self.push(byte as c_char));
        self.length = text.len() + 1;
        self.finish()
    }
}
