//! What can be said of an item, each as code that compiles only while it is true.

/// The exact types of a function, that it is `const`, and that it can be called as a method.
macro_rules! signature {
    (const fn $($path:ident)::+ $(<$life:lifetime>)?
        ($($name:ident: $input:ty),*) $(-> $output:ty)?) => {
        const _: () = {
            const fn call$(<$life>)?($($name: $input),*) $(-> $output)? {
                $($path)::+($($name),*)
            }
        };
    };
    (fn $owner:ident::$method:ident $(<$life:lifetime>)?
        (self: $receiver:ty $(, $name:ident: $input:ty)*) $(-> $output:ty)?) => {
        const _: $(for<$life>)? fn($receiver $(, $input)*) $(-> $output)? = $owner::$method;
        const _: $(for<$life>)? fn($receiver $(, $input)*) $(-> $output)? =
            |it $(, $name)*| it.$method($($name),*);
    };
    (fn $($path:ident)::+ $(<$life:lifetime>)? ($($name:ident: $input:ty),*) $(-> $output:ty)?) => {
        const _: $(for<$life>)? fn($($input),*) $(-> $output)? = $($path)::+;
    };
}

/// The fields of a struct or a variant, and their exact types. Without `..` there are no others,
/// so that a program can build one.
macro_rules! fields {
    ($owner:ident $(::$variant:ident)? { $($name:ident: $type:ty,)* .. }) => {
        const _: fn($owner) = |it| {
            #[allow(irrefutable_let_patterns)]
            let $owner $(::$variant)? { $($name,)* .. } = it else { return };
            // Named first, since the parts of a tuple that is being built would be coerced.
            let found = ($($name,)*);
            let _: ($($type,)*) = found;
        };
    };
    ($owner:ident $(::$variant:ident)? { $($name:ident: $type:ty),* }) => {
        fields! { $owner $(::$variant)? { $($name: $type,)* .. } }
        const _: fn($($type),*) -> $owner = |$($name),*| $owner $(::$variant)? { $($name),* };
    };
    ($owner:ident::$variant:ident($($type:ty),*)) => {
        const _: fn($($type),*) -> $owner = $owner::$variant;
        const _: fn($owner) -> bool = |it| matches!(it, $owner::$variant(..));
    };
    ($owner:ident::$variant:ident) => {
        const _: $owner = $owner::$variant;
        const _: fn($owner) -> bool = |it| matches!(it, $owner::$variant { .. });
    };
}

/// That an enum has no other variants, so that a `match` needs no wildcard.
macro_rules! exhaustive {
    ($owner:ident: $($variant:ident),+) => {
        const _: fn($owner) = |it| match it {
            $($owner::$variant { .. } => {})+
        };
    };
}

/// What `as` makes of each variant of an enum without fields.
macro_rules! numbers {
    ($owner:ident: $($variant:ident = $number:literal),+) => {
        $(const _: () = assert!($owner::$variant as isize == $number);)+
    };
}

/// The traits of a type, be they written, derived or automatic.
macro_rules! traits {
    ($type:ty: $($bounds:tt)+) => {
        const _: fn() = || {
            fn has<T: $($bounds)+>() {}
            has::<$type>();
        };
    };
}

/// The exact type of a constant, and whether it can be a pattern.
macro_rules! constant {
    (pattern $($path:ident)::+: $type:ty) => {
        constant! { $($path)::+: $type }
        const _: fn($type) -> bool = |it| matches!(it, $($path)::+);
    };
    ($($path:ident)::+: $type:ty) => {
        const _: $type = {
            let found = ($($path)::+,);
            let (exact,): ($type,) = found;
            exact
        };
    };
}

/// That two names are one type.
macro_rules! alias {
    ($name:ty = $type:ty) => {
        const _: fn([$name; 0]) -> [$type; 0] = |it| it;
    };
}
