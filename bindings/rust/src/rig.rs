//! Rigs, and their fields by name.

use crate::error::{c_name, c_string, check, count, output, text_of};
use crate::{sys, Error, Lens, Preset, Result, Space};
use std::ffi::CStr;
use std::ops::RangeInclusive;
use std::os::raw::c_char;
use std::ptr::null_mut;
use std::{fmt, slice, str::FromStr};

/// # Safety
/// `text` is a string of the library's tables, which live as long as the program.
unsafe fn static_text(text: *const c_char) -> &'static str {
    // SAFETY: The caller's promise.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_str().expect("the library's tables are UTF-8")
}

impl Preset {
    /// Its name, such as "third-person".
    pub fn name(self) -> &'static str {
        // SAFETY: Every preset has one.
        unsafe { static_text(sys::dg_preset_name(self.into())) }
    }
}

impl FromStr for Preset {
    type Err = Error;

    /// The error suggests the nearest name.
    fn from_str(name: &str) -> Result<Self> {
        let name = c_string("name", name)?;
        // SAFETY: The pointers are to live values.
        let raw = output(|out| unsafe { sys::dg_preset_find(name.as_ptr(), out, null_mut()) })?;
        Ok(crate::error::known(Self::from_raw(raw)))
    }
}

/// How one shot behaves. It is plain data, of which a director takes its own copy.
///
/// Setting a field checks its own range. Rules between fields wait for [`Rig::validate`] or a
/// director, so the order of several changes does not matter.
#[derive(Clone, Debug, PartialEq)]
pub struct Rig {
    pub(crate) raw: sys::dg_rig_def,
}

impl Rig {
    /// A preset in the default space.
    pub fn new(preset: Preset) -> Self {
        // SAFETY: A space may be null.
        let raw = unsafe { sys::dg_rig_preset(preset.into(), std::ptr::null()) };
        Self { raw }
    }

    /// A preset in the game's axes and units.
    pub fn in_space(preset: Preset, space: Space) -> Result<Self> {
        // SAFETY: The pointers are to live values.
        let raw = output(|out| unsafe { sys::dg_rig_init(out, preset.into(), &space.into()) })?;
        Ok(Self { raw })
    }

    /// What a director and its table of transitions call this rig. It starts as the preset's.
    pub fn name(&self) -> String {
        text_of(&self.raw.name)
    }

    /// Renames it, in at most 47 bytes.
    pub fn set_name(&mut self, name: &str) -> Result<()> {
        self.raw.name = c_name("name", name)?;
        Ok(())
    }

    /// The space that its values are in.
    pub fn space(&self) -> Space {
        Space::from_raw(self.raw.space)
    }

    /// Its `lens` fields.
    pub fn lens(&self) -> Lens {
        Lens::from_raw(self.raw.lens)
    }

    /// Reads a field of one number, such as "orbit.distance".
    pub fn get(&self, field: &str) -> Result<f64> {
        let field = c_string("field", field)?;
        // SAFETY: The pointers are to live values.
        output(|out| unsafe { sys::dg_rig_get(&self.raw, field.as_ptr(), out, null_mut()) })
    }

    /// Sets a field to a number or a `bool`.
    pub fn set(&mut self, field: &str, value: impl FieldValue) -> Result<()> {
        let (field, value) = (c_string("field", field)?, value.into_number());
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_rig_set(&mut self.raw, field.as_ptr(), value, null_mut()) })
    }

    /// Reads a field of any type, such as a point's x, y and z, or each key of a curve in turn.
    pub fn get_numbers(&self, field: &str) -> Result<Vec<f64>> {
        let field = c_string("field", field)?;
        let mut numbers = vec![0.0; sys::DG_FIELD_MAX_NUMBERS as usize];
        let (name, room) = (field.as_ptr(), numbers.as_mut_ptr());
        // SAFETY: There is room for the longest field.
        let read = |out| unsafe { sys::dg_rig_get_numbers(&self.raw, name, room, out, null_mut()) };
        numbers.truncate(output(read)? as usize);
        Ok(numbers)
    }

    /// Sets a field of any type.
    pub fn set_numbers(&mut self, field: &str, numbers: &[f64]) -> Result<()> {
        let field = c_string("field", field)?;
        let (name, list) = (field.as_ptr(), numbers.as_ptr());
        // SAFETY: The count is the slice's.
        check(unsafe {
            sys::dg_rig_set_numbers(&mut self.raw, name, list, count(numbers), null_mut())
        })
    }

    /// Sets a choice by its word, or a field that holds a name.
    pub fn set_text(&mut self, field: &str, text: &str) -> Result<()> {
        let choices = Field::find(field)?.choices();
        if let Some(index) = choices.iter().position(|&choice| choice == text) {
            return self.set(field, index as f64);
        }
        if !choices.is_empty() {
            let fault = format!("is '{text}'; it must be one of {}", choices.join(", "));
            return Err(Error::argument(field, &fault));
        }
        let (text, field) = (c_string(field, text)?, c_string("field", field)?);
        // SAFETY: The pointers are to live values.
        check(unsafe {
            sys::dg_rig_set_string(&mut self.raw, field.as_ptr(), text.as_ptr(), null_mut())
        })
    }

    /// Whether its recipe, or the control that steers it, reads a field.
    pub fn reads(&self, field: Field) -> bool {
        // SAFETY: The pointers are to live values.
        unsafe { sys::dg_rig_reads_field(&self.raw, field.raw) }
    }

    /// Checks the fields against each other.
    pub fn validate(&self) -> Result<()> {
        // SAFETY: The pointer is to a live value.
        check(unsafe { sys::dg_rig_validate(&self.raw, null_mut()) })
    }

    /// Restates it in another space, so that it gives the same picture there.
    pub fn convert(&mut self, space: Space) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_rig_convert(&mut self.raw, &space.into(), null_mut()) })
    }

    raw_access!(sys::dg_rig_def);
}

/// What [`Rig::set`] takes.
pub trait FieldValue {
    /// The number that the field table stores.
    fn into_number(self) -> f64;
}

macro_rules! field_values {
    ($($type:ty),*) => {$(
        impl FieldValue for $type {
            fn into_number(self) -> f64 {
                self.into()
            }
        }
    )*};
}
field_values!(f32, f64, i32, u32);

impl FieldValue for bool {
    fn into_number(self) -> f64 {
        u8::from(self).into()
    }
}

/// A row of the field table, from which an editor can make its panel.
#[derive(Clone, Copy)]
pub struct Field {
    raw: &'static sys::dg_field,
}

// SAFETY: A row, and all that it points to, is constant.
unsafe impl Send for Field {}
// SAFETY: As above.
unsafe impl Sync for Field {}

impl Field {
    /// Every field.
    pub fn all() -> impl Iterator<Item = Self> {
        // SAFETY: It is null past the end, and rows live as long as the program.
        (0..).map_while(|i| unsafe { sys::dg_field_at(i).as_ref() }.map(|raw| Self { raw }))
    }

    /// Finds one by name. The error suggests the nearest.
    pub fn find(name: &str) -> Result<Self> {
        let (name, mut row) = (c_string("field", name)?, std::ptr::null());
        // SAFETY: Success gives a row, which lives as long as the program.
        unsafe {
            check(sys::dg_field_find(name.as_ptr(), &mut row, null_mut()))?;
            Ok(Self { raw: &*row })
        }
    }

    /// Its dotted name.
    pub fn name(self) -> &'static str {
        // SAFETY: Every row has one.
        unsafe { static_text(self.raw.name) }
    }

    /// What it does.
    pub fn help(self) -> &'static str {
        // SAFETY: Every row has one.
        unsafe { static_text(self.raw.help) }
    }

    /// The range of each of its numbers, with lengths in metres.
    pub fn range(self) -> RangeInclusive<f64> {
        self.raw.min..=self.raw.max
    }

    /// The words of a choice, in order. Any other field has none.
    pub fn choices(self) -> Vec<&'static str> {
        if self.raw.choice_count == 0 {
            return Vec::new();
        }
        // SAFETY: The row lists that many strings.
        unsafe {
            let words = slice::from_raw_parts(self.raw.choices, self.raw.choice_count as usize);
            words.iter().map(|&word| static_text(word)).collect()
        }
    }

    /// The C struct, with its type, unit and default.
    pub fn as_raw(self) -> &'static sys::dg_field {
        self.raw
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Field").field(&self.name()).finish()
    }
}
