//! Reads a job's access off its signature.

use std::any::TypeId;
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// A resource that jobs can borrow. The schedule never lets two of them contend for it; the lock is
/// only there to prove that to the compiler.
#[derive(Debug, Default)]
pub struct Shared<T>(RwLock<T>);

impl<T> Shared<T> {
    pub fn read(&self) -> RwLockReadGuard<'_, T> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, T> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn into_inner(self) -> T {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get_mut(&mut self) -> &mut T {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> From<T> for Shared<T> {
    fn from(resource: T) -> Self {
        Self(RwLock::new(resource))
    }
}

/// Says that a set of resources has a `T`. [`resources!`](crate::resources) implements it.
pub trait Holds<T> {
    fn shared(&self) -> &Shared<T>;
}

/// Declares a set of resources, each of a different type, for jobs to run on.
#[macro_export]
macro_rules! resources {
    ($(#[$meta:meta])* $vis:vis struct $set:ident { $($field_vis:vis $field:ident: $type:ty),+ $(,)? }) => {
        $(#[$meta])*
        $vis struct $set {
            $($field_vis $field: $crate::jobs::Shared<$type>,)+
        }

        $(impl $crate::jobs::Holds<$type> for $set {
            fn shared(&self) -> &$crate::jobs::Shared<$type> {
                &self.$field
            }
        })+
    };
}

#[derive(Clone, Copy)]
pub struct Access {
    resource: TypeId,
    writes: bool,
}

impl Access {
    pub(super) fn conflicts_with(self, other: Access) -> bool {
        self.resource == other.resource && (self.writes || other.writes)
    }
}

/// Marks a parameter that is found among the schedule's own resources.
pub struct InState;
/// Marks a parameter that is found in the context, which jobs can only read.
pub struct InContext;

pub trait Param<State, Context, Source> {
    type Guard<'a>;
    type Borrow<'a>;

    fn declare(accesses: &mut Vec<Access>);
    fn lock<'a>(state: &'a State, context: &'a Context) -> Self::Guard<'a>;
    fn borrow<'a>(guard: &'a mut Self::Guard<'_>) -> Self::Borrow<'a>;
}

impl<State: Holds<T>, Context, T: 'static> Param<State, Context, InState> for &mut T {
    type Guard<'a> = RwLockWriteGuard<'a, T>;
    type Borrow<'a> = &'a mut T;

    fn declare(accesses: &mut Vec<Access>) {
        accesses.push(Access { resource: TypeId::of::<T>(), writes: true });
    }

    fn lock<'a>(state: &'a State, _: &'a Context) -> Self::Guard<'a> {
        state.shared().write()
    }

    fn borrow<'a>(guard: &'a mut Self::Guard<'_>) -> &'a mut T {
        guard
    }
}

macro_rules! read_param {
    ($source:ident, $holder:ident, $position:tt) => {
        impl<State, Context, T: 'static> Param<State, Context, $source> for &T
        where
            $holder: Holds<T>,
        {
            type Guard<'a> = RwLockReadGuard<'a, T>;
            type Borrow<'a> = &'a T;

            fn declare(accesses: &mut Vec<Access>) {
                accesses.push(Access { resource: TypeId::of::<T>(), writes: false });
            }

            fn lock<'a>(state: &'a State, context: &'a Context) -> Self::Guard<'a> {
                (state, context).$position.shared().read()
            }

            fn borrow<'a>(guard: &'a mut Self::Guard<'_>) -> &'a T {
                guard
            }
        }
    };
}

read_param!(InState, State, 0);
read_param!(InContext, Context, 1);

/// Any function of one to twelve parameters: `&T`, `&mut T` or a [`bundle!`](crate::bundle). `Signature` is inferred.
pub trait Job<State, Context, Signature>: Send + Sync + 'static {
    fn accesses() -> Vec<Access>;
    fn run(&self, state: &State, context: &Context);
}

macro_rules! job_for_functions {
    () => {};
    ($first:tt $($rest:tt)*) => {
        job_for_function!($first $($rest)*);
        job_for_functions!($($rest)*);
    };
}

macro_rules! job_for_function {
    ($(($param:ident $source:ident $guard:ident))+) => {
        impl<State, Context, Function, $($param, $source),+> Job<State, Context, ($(($param, $source),)+)>
            for Function
        where
            // The first bound infers the parameters; the second frees their lifetimes.
            Function: Fn($($param),+) + for<'a> Fn($($param::Borrow<'a>),+) + Send + Sync + 'static,
            $($param: Param<State, Context, $source>,)+
        {
            fn accesses() -> Vec<Access> {
                let mut accesses = Vec::new();
                $($param::declare(&mut accesses);)+
                accesses
            }

            fn run(&self, state: &State, context: &Context) {
                // Picks the second `Fn` bound, which a direct call would leave ambiguous.
                fn call<$($param),+>(function: &impl Fn($($param),+), ($($guard,)+): ($($param,)+)) {
                    function($($guard),+);
                }
                $(let mut $guard = $param::lock(state, context);)+
                call::<$($param::Borrow<'_>),+>(self, ($($param::borrow(&mut $guard),)+));
            }
        }
    };
}

job_for_functions!((A As a) (B Bs b) (C Cs c) (D Ds d) (E Es e) (F Fs f) (G Gs g) (H Hs h) (I Is i) (J Js j) (K Ks k) (L Ls l) );
