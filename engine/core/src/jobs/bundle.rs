//! Borrows that belong together, taken by a job as one parameter.

use super::access::{Access, Param};
use std::marker::PhantomData;

/// Declares a struct of borrows, or of other bundles, that a job can take as one parameter.
///
/// ```text
/// bundle! {
///     struct Garden<'a> { weather: &'a Weather, crops: &'a mut Crops }
/// }
/// fn grow(clock: &Clock, garden: Garden) { .. }
/// ```
#[macro_export]
macro_rules! bundle {
    (
        $(#[$meta:meta])*
        $vis:vis struct $bundle:ident<$life:lifetime> {
            $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty),+ $(,)?
        }
    ) => {
        $(#[$meta])*
        $vis struct $bundle<$life> {
            $($(#[$field_meta])* $field_vis $field: $type,)+
        }

        impl $crate::jobs::Bundle for $bundle<'_> {
            type Parts<$life> = $crate::bundle!(@pairs $($type),+);
            type Whole<$life> = $bundle<$life>;

            fn assemble<$life>($crate::bundle!(@pairs $($field),+): Self::Parts<$life>) -> Self::Whole<$life> {
                $bundle { $($field),+ }
            }
        }
    };
    (@pairs $last:tt) => { $last };
    (@pairs $first:tt, $($rest:tt),+) => { ($first, $crate::bundle!(@pairs $($rest),+)) };
}

/// [`bundle!`](crate::bundle) implements it.
#[doc(hidden)]
pub trait Bundle {
    /// The fields, as nested pairs.
    type Parts<'a>;
    type Whole<'a>;

    fn assemble<'a>(parts: Self::Parts<'a>) -> Self::Whole<'a>;
}

/// Marks a parameter whose parts are found in `Sources`.
pub struct Bundled<Sources>(PhantomData<Sources>);

impl<State, Context, Sources, B: Bundle> Param<State, Context, Bundled<Sources>> for B
where
    B::Parts<'static>: for<'a> Param<State, Context, Sources, Borrow<'a> = B::Parts<'a>>,
{
    type Guard<'a> = <B::Parts<'static> as Param<State, Context, Sources>>::Guard<'a>;
    type Borrow<'a> = B::Whole<'a>;

    fn declare(accesses: &mut Vec<Access>) {
        B::Parts::declare(accesses);
    }

    fn lock<'a>(state: &'a State, context: &'a Context) -> Self::Guard<'a> {
        B::Parts::lock(state, context)
    }

    fn borrow<'a>(guard: &'a mut Self::Guard<'_>) -> B::Whole<'a> {
        B::assemble(B::Parts::borrow(guard))
    }
}

impl<State, Context, A, ASource, B, BSource> Param<State, Context, (ASource, BSource)> for (A, B)
where
    A: Param<State, Context, ASource>,
    B: Param<State, Context, BSource>,
{
    type Guard<'a> = (A::Guard<'a>, B::Guard<'a>);
    type Borrow<'a> = (A::Borrow<'a>, B::Borrow<'a>);

    fn declare(accesses: &mut Vec<Access>) {
        A::declare(accesses);
        B::declare(accesses);
    }

    fn lock<'a>(state: &'a State, context: &'a Context) -> Self::Guard<'a> {
        (A::lock(state, context), B::lock(state, context))
    }

    fn borrow<'a>((a, b): &'a mut Self::Guard<'_>) -> Self::Borrow<'a> {
        (A::borrow(a), B::borrow(b))
    }
}
