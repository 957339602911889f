//! Struct-of-arrays tables: columns are plain `Vec`s, rows are dense, and handles carry a generation.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::marker::PhantomData;

/// Declares a table and the struct that one row is inserted as.
///
/// ```text
/// table! {
///     pub struct Sparks of Spark { pub position: Vec2, pub heat: f32 }
/// }
/// let spark = sparks.insert(Spark { position, heat: 1.0 });
/// for heat in &mut sparks.heat { *heat *= 0.9 }
/// ```
#[macro_export]
macro_rules! table {
    (
        $(#[$meta:meta])*
        $vis:vis struct $table:ident of $row:ident {
            $($(#[$column_meta:meta])* $column_vis:vis $column:ident: $type:ty),+ $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Default)]
        $vis struct $table {
            rows: $crate::table::Rows,
            $($(#[$column_meta])* $column_vis $column: Vec<$type>,)+
        }

        #[doc = concat!("One row of [`", stringify!($table), "`].")]
        $vis struct $row {
            $($column_vis $column: $type,)+
        }

        impl $crate::table::Table for $table {
            type Row = $row;

            fn rows(&self) -> &$crate::table::Rows {
                &self.rows
            }

            fn insert(&mut self, row: $row) -> $crate::table::Handle<Self> {
                $(self.$column.push(row.$column);)+
                self.rows.push()
            }

            fn swap_remove(&mut self, row: usize) -> $row {
                self.rows.swap_remove(row);
                $row { $($column: self.$column.swap_remove(row),)+ }
            }

            fn retain(&mut self, is_kept: impl Fn(&Self, usize) -> bool) {
                let mut flags = std::mem::take(&mut self.rows.flags);
                flags.clear();
                flags.extend((0..self.len()).map(|row| is_kept(self, row)));
                if flags.contains(&false) {
                    $({
                        let mut flags = flags.iter();
                        self.$column.retain(|_| flags.next() != Some(&false));
                    })+
                    self.rows.retain(&flags);
                }
                self.rows.flags = flags;
            }

            fn is_consistent(&self) -> bool {
                self.rows.is_consistent() $(&& self.$column.len() == self.len())+
            }
        }
    };
}

/// What every [`table!`] can do.
pub trait Table: Sized {
    type Row;

    #[doc(hidden)]
    fn rows(&self) -> &Rows;

    fn insert(&mut self, row: Self::Row) -> Handle<Self>;

    /// Removes a row by moving the last one into its place. Handles follow their rows.
    fn swap_remove(&mut self, row: usize) -> Self::Row;

    /// Removes the rows that are not kept, and keeps the order of the rest.
    fn retain(&mut self, is_kept: impl Fn(&Self, usize) -> bool);

    /// Whether columns and handles agree. Check this on a table that was read from a file.
    fn is_consistent(&self) -> bool;

    fn len(&self) -> usize {
        self.rows().slot_of_row.len()
    }

    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Where a handle's row is now, unless it has been removed.
    fn row(&self, handle: Handle<Self>) -> Option<usize> {
        let slot = self.rows().slots.get(handle.slot as usize)?;
        slot.row.filter(|_| slot.generation == handle.generation).map(|row| row as usize)
    }

    fn handle(&self, row: usize) -> Handle<Self> {
        self.rows().handle(self.rows().slot_of_row[row])
    }
}

/// A lasting name for a row of `T`.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
#[serde(deny_unknown_fields)]
pub struct Handle<T> {
    slot: u32,
    generation: u32,
    #[serde(skip)]
    table: PhantomData<fn() -> T>,
}

impl<T> Handle<T> {
    /// A number that no other row has had, to key random streams with.
    pub fn key(self) -> u64 {
        u64::from(self.generation) << 32 | u64::from(self.slot)
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}v{}", self.slot, self.generation)
    }
}

/// The bookkeeping between handles and rows.
#[doc(hidden)]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rows {
    slot_of_row: Vec<u32>,
    slots: Vec<Slot>,
    free: Vec<u32>,
    /// Scratch space of `retain`.
    #[serde(skip)]
    pub flags: Vec<bool>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Slot {
    generation: u32,
    row: Option<u32>,
}

impl Rows {
    fn handle<T>(&self, slot: u32) -> Handle<T> {
        Handle { slot, generation: self.slots[slot as usize].generation, table: PhantomData }
    }

    pub fn push<T>(&mut self) -> Handle<T> {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.slots.len() as u32 - 1
        });
        self.slots[slot as usize].row = Some(self.slot_of_row.len() as u32);
        self.slot_of_row.push(slot);
        self.handle(slot)
    }

    pub fn swap_remove(&mut self, row: usize) {
        let removed = self.slot_of_row.swap_remove(row);
        if let Some(&moved) = self.slot_of_row.get(row) {
            self.slots[moved as usize].row = Some(row as u32);
        }
        let slot = &mut self.slots[removed as usize];
        *slot = Slot { generation: slot.generation.wrapping_add(1), row: None };
        self.free.push(removed);
    }

    pub fn retain(&mut self, is_kept: &[bool]) {
        let (mut flags, mut rows) = (is_kept.iter(), 0..);
        self.slot_of_row.retain(|index| {
            let (slot, is_kept) = (&mut self.slots[*index as usize], flags.next() != Some(&false));
            if is_kept {
                slot.row = rows.next();
            } else {
                *slot = Slot { generation: slot.generation.wrapping_add(1), row: None };
                self.free.push(*index);
            }
            is_kept
        });
    }

    pub fn is_consistent(&self) -> bool {
        let row_in = |slot: &u32| self.slots.get(*slot as usize).map(|slot| slot.row);
        let mut free = self.free.clone();
        free.sort_unstable();
        free.dedup();
        self.slot_of_row.len() + self.free.len() == self.slots.len()
            && free.len() == self.free.len()
            && free.iter().all(|slot| row_in(slot) == Some(None))
            && self.slot_of_row.iter().zip(0..).all(|(slot, row)| row_in(slot) == Some(Some(row)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    table! {
        struct Pets of Pet { name: char, age: u8 }
    }

    #[test]
    fn handles_follow_their_rows_and_die_with_them() {
        let mut pets = Pets::default();
        let [a, b, c] = ['a', 'b', 'c'].map(|name| pets.insert(Pet { name, age: 1 }));
        assert_eq!(pets.swap_remove(0).name, 'a');
        let d = pets.insert(Pet { name: 'd', age: 2 });
        let name = |handle| pets.row(handle).map(|row| pets.name[row]);
        assert_eq!([a, b, c, d].map(name), [None, Some('b'), Some('c'), Some('d')]);
        assert_eq!(pets.handle(0), c);
        assert!(pets.is_consistent());
        pets.retain(|_, row| row > 0);
        assert_eq!(
            (&pets.name[..], pets.row(c), pets.row(d), pets.is_consistent()),
            (&['b', 'd'][..], None, Some(1), true)
        );
    }

    #[test]
    fn a_short_column_is_noticed() {
        let mut pets = Pets::default();
        pets.insert(Pet { name: 'a', age: 1 });
        pets.age.clear();
        assert!(!pets.is_consistent());
    }
}
