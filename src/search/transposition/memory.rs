//! Zeroed memory for a table, which the system hands over a page at a time as it is first used.

use std::alloc::{Layout, alloc_zeroed};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

/// # Safety
///
/// The type must consist of one or more atomic integers.
#[expect(unsafe_code, reason = "safe Rust cannot say that zero bytes are a value")]
pub(in crate::search) unsafe trait Atomics {
    fn zero(&self);
}

#[expect(unsafe_code, reason = "safe Rust cannot say that zero bytes are a value")]
// SAFETY: it is an atomic integer.
unsafe impl Atomics for AtomicU64 {
    fn zero(&self) {
        self.store(0, Relaxed);
    }
}

#[expect(unsafe_code, reason = "safe Rust cannot say that zero bytes are a value")]
// SAFETY: it is an atomic integer.
unsafe impl Atomics for AtomicU8 {
    fn zero(&self) {
        self.store(0, Relaxed);
    }
}

const CACHE_LINE: usize = 64;
const PAGE: usize = 4096;
const HUGE_PAGE: usize = 2 << 20;

/// Up to this size, writing to every page of a table takes only milliseconds.
const SMALL_BYTES: usize = 16 << 20;

/// At least one group of `N` items.
pub(in crate::search) struct Memory<T, const N: usize> {
    /// Memory asked for on a boundary would be zeroed at once, so the groups start at `first`.
    items: Box<[T]>,
    first: usize,
    groups: usize,
    /// Whether it was asked for in huge pages.
    pub is_huge: bool,
}

impl<T: Atomics, const N: usize> Memory<T, N> {
    /// None if the system refuses.
    #[expect(unsafe_code, reason = "safe Rust cannot ask for zeroed memory and survive a refusal")]
    pub fn new(bytes: usize) -> Option<Self> {
        let groups = (bytes / size_of::<[T; N]>()).max(1);
        let boundary = if bytes < HUGE_PAGE { CACHE_LINE } else { HUGE_PAGE };
        // With items of 48 bytes, only every third boundary is the start of one.
        let spare = 3 * boundary / size_of::<T>();
        let count = groups.checked_mul(N)?.checked_add(spare)?;
        let layout = Layout::array::<T>(count).ok()?;
        // SAFETY: the layout's size is not zero, and it is the one with which a box frees `count` items. Zero
        // bytes are a value of any atomic integer.
        let items = unsafe {
            let start = NonNull::new(alloc_zeroed(layout))?.cast::<T>();
            Box::from_raw(ptr::slice_from_raw_parts_mut(start.as_ptr(), count))
        };
        Some(Memory {
            first: items.as_ptr().align_offset(boundary).min(spare),
            items,
            groups,
            is_huge: false,
        })
    }

    fn is_small(&self) -> bool {
        self.groups * size_of::<[T; N]>() <= SMALL_BYTES
    }

    fn used(&self) -> &[T] {
        &self.items[self.first..][..self.groups * N]
    }

    /// Asks for pages of 2 MB, which make look-ups quicker and the first write to each page slower.
    pub fn in_huge_pages(self) -> Self {
        #[cfg(target_os = "linux")]
        #[expect(unsafe_code, reason = "safe Rust cannot advise the system")]
        // SAFETY: the range is within the box, and this advice changes nothing in it. A refusal does no harm.
        unsafe {
            let whole_pages = size_of_val(self.used()) / HUGE_PAGE * HUGE_PAGE;
            libc::madvise(self.used().as_ptr().cast_mut().cast(), whole_pages, libc::MADV_HUGEPAGE);
        }
        Memory { is_huge: true, ..self }
    }

    /// Takes a small table's memory now, so that a move of a millisecond does not wait for pages.
    pub fn warmed(mut self) -> Self {
        if self.is_small() {
            self = self.in_huge_pages();
            self.used().iter().step_by(PAGE / size_of::<T>()).for_each(T::zero);
        }
        self
    }

    pub fn clear(&mut self) {
        match (!self.is_small()).then(|| Memory::new(self.groups * size_of::<[T; N]>())).flatten() {
            Some(unused) => *self = unused,
            None => self.used().iter().for_each(T::zero),
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.groups
    }

    #[inline(always)]
    pub fn group(&self, index: usize) -> &[T; N] {
        &self.items[self.first..].as_chunks().0[index]
    }
}

/// Asks for an item's cache lines without waiting for them.
#[inline(always)]
pub(in crate::search) fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "safe Rust has no prefetch")]
    // SAFETY: every x86-64 has SSE, and a prefetch reads and writes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        for offset in (0..size_of::<T>()).step_by(CACHE_LINE) {
            _mm_prefetch::<_MM_HINT_T0>(ptr::from_ref(_item).cast::<i8>().wrapping_add(offset));
        }
    }
}
