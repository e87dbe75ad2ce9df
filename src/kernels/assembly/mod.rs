//! Binding the routines under `asm/`.
//!
//! A routine follows the C calling convention, and takes only references and integers, so the
//! compiler checks the size of each buffer. Test builds send the calls through `checked`.

/// Assembles files from `asm/`, after the prelude that defines `routine` and the shared helpers.
macro_rules! assemble {
    ($($file:literal),+ $(,)?) => {
        #[cfg(all(neon, not(target_vendor = "apple")))]
        assemble!(@after "aarch64/prelude_elf.s", "aarch64/helpers.s", $($file),+);
        #[cfg(all(neon, target_vendor = "apple"))]
        assemble!(@after "aarch64/prelude_macho.s", "aarch64/helpers.s", $($file),+);
        #[cfg(armv7)]
        assemble!(@after "arm/prelude.s", $($file),+);
    };
    (@after $($file:literal),+) => {
        core::arch::global_asm!(
            $(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/asm/", $file)),)+
            options(raw)
        );
    };
}

/// Declares routines, each as an `unsafe fn` of the same name. The symbol is `pqtool_` and the name.
///
/// An argument is `&T` or `&mut T` (of a slice, only the address is passed), a public `usize`,
/// or a `u32` or `u64` that may be secret. Buffers must not overlap, which references ensure.
/// For given `usize` arguments, a `fn` takes the same branches and touches the same addresses
/// whatever its data. A routine whose data may steer it is declared `variable_time fn`.
macro_rules! routines {
    () => {};
    ($(#[$meta:meta])* $vis:vis variable_time fn $name:ident($($arg:ident: $ty:ty),* $(,)?) $(-> $ret:ty)?; $($rest:tt)*) => {
        routines!(@one false, $(#[$meta])* $vis $name($($arg: $ty),*) $(-> $ret)?);
        routines!($($rest)*);
    };
    ($(#[$meta:meta])* $vis:vis fn $name:ident($($arg:ident: $ty:ty),* $(,)?) $(-> $ret:ty)?; $($rest:tt)*) => {
        routines!(@one true, $(#[$meta])* $vis $name($($arg: $ty),*) $(-> $ret)?);
        routines!($($rest)*);
    };
    (@one $constant_time:literal, $(#[$meta:meta])* $vis:vis $name:ident($($arg:ident: $ty:ty),*) $(-> $ret:ty)?) => {
        $(#[$meta])*
        #[inline(always)]
        $vis unsafe fn $name($($arg: $ty),*) $(-> $ret)? {
            unsafe extern "C" {
                #[link_name = concat!("pqtool_", stringify!($name))]
                fn routine($($arg: *const u8),*) $(-> $ret)?;
            }
            #[cfg(all(test, target_os = "linux"))]
            {
                use $crate::kernels::assembly::checked;
                static SAMPLER: checked::Sampler = checked::Sampler::new();
                if let Some(side) = SAMPLER.next() {
                    let routine = checked::Routine {
                        name: stringify!($name),
                        address: routine as *const () as usize,
                        constant_time: $constant_time,
                    };
                    // SAFETY: as below, with the buffers replaced by copies of the same size.
                    let result = unsafe { checked::call(&routine, side, &[$(checked::Operand::from($arg)),*]) };
                    return checked::Returned::from_register(result);
                }
            }
            // SAFETY: the caller vouches for the CPU and for any counts; the rest is in the types.
            unsafe { routine($($crate::kernels::assembly::Argument::into_register($arg)),*) }
        }
    };
}

#[cfg(all(test, target_os = "linux"))]
pub(super) mod checked;
#[cfg(all(test, target_os = "linux"))]
mod planted;

/// What fits in an argument register. Pointers stay pointers, so that the compiler can let a routine
/// write straight into its caller's result.
pub(super) trait Argument {
    fn into_register(self) -> *const u8;
}

impl<T: ?Sized> Argument for &T {
    fn into_register(self) -> *const u8 {
        core::ptr::from_ref(self).cast()
    }
}

impl<T: ?Sized> Argument for &mut T {
    fn into_register(self) -> *const u8 {
        core::ptr::from_mut(self).cast_const().cast()
    }
}

impl Argument for usize {
    fn into_register(self) -> *const u8 {
        core::ptr::without_provenance(self)
    }
}

impl Argument for u32 {
    fn into_register(self) -> *const u8 {
        core::ptr::without_provenance(self as usize)
    }
}

#[cfg(target_pointer_width = "64")]
impl Argument for u64 {
    fn into_register(self) -> *const u8 {
        core::ptr::without_provenance(self as usize)
    }
}
