//! Failures, and the text and counts that cross to C.

use crate::{sys, ErrorKind};
use std::ffi::CString;
use std::fmt;
use std::os::raw::c_char;

/// Why a call failed, in the C library's words. The call has changed nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    field: String,
    message: String,
}

/// What every fallible call returns.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The kind of failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The argument or member at fault, such as "targets\[1\].position.x", or "".
    pub fn field(&self) -> &str {
        &self.field
    }

    pub(crate) fn argument(field: &str, fault: &str) -> Self {
        Self {
            kind: ErrorKind::Argument,
            field: field.into(),
            message: format!("{field} {fault}"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

// This is what `?` in `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}: {}", self.kind, self.message)
    }
}

impl std::error::Error for Error {}

/// It must come straight after the call that gave `status`.
pub(crate) fn check(status: sys::dg_status) -> Result<()> {
    if status == sys::DG_OK {
        return Ok(());
    }
    // SAFETY: It is never null, belongs to this thread, and is read before any other call.
    let error = unsafe { &*sys::dg_last_error() };
    Err(Error {
        kind: known(ErrorKind::from_raw(status)),
        field: text_of(&error.field),
        message: text_of(&error.message),
    })
}

/// The result of a call that writes it through a pointer.
pub(crate) fn output<T: Default>(call: impl FnOnce(*mut T) -> sys::dg_status) -> Result<T> {
    let mut out = T::default();
    check(call(&mut out))?;
    Ok(out)
}

/// A variant for a constant that the library gave.
pub(crate) fn known<T>(variant: Option<T>) -> T {
    variant.expect("the enums are generated from the headers that the core is built with")
}

/// A list's length for C. One that does not fit is cut short, and is far beyond every limit.
pub(crate) fn count<T>(list: &[T]) -> u32 {
    list.len().try_into().unwrap_or(u32::MAX)
}

pub(crate) fn text_of(characters: &[c_char]) -> String {
    let bytes = characters.iter().map(|c| c.to_ne_bytes()[0]);
    String::from_utf8_lossy(&bytes.take_while(|&b| b != 0).collect::<Vec<_>>()).into_owned()
}

pub(crate) fn c_string(field: &str, text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| Error::argument(field, "must not hold a NUL"))
}

/// A rig's name, as structs hold it.
pub(crate) fn c_name(field: &str, text: &str) -> Result<[c_char; sys::DG_NAME_SIZE as usize]> {
    let mut name = [0; sys::DG_NAME_SIZE as usize];
    if text.len() >= name.len() {
        let fault = format!("has {} bytes; the most is {}", text.len(), name.len() - 1);
        return Err(Error::argument(field, &fault));
    }
    for (character, &byte) in name.iter_mut().zip(c_string(field, text)?.as_bytes()) {
        *character = c_char::from_ne_bytes([byte]);
    }
    Ok(name)
}
