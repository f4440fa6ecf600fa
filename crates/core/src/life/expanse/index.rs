//! Finds an item's place in a list from its hash.
//!
//! HashLife spends its time here, waiting for memory. A general table keeps a hash's tag apart from
//! its value, which is two waits. This one packs both into a word, and has a [`guess`](Index::guess)
//! without branches, so that several lookups can wait at once.

/// The most that an item costs: a table doubles when three quarters of its four-byte slots are taken.
pub(super) const INDEX_BYTES: usize = 11;
const FEWEST_SLOTS: usize = 64;

/// Covers every item of a list but the first, so that 0 can mean none.
pub(super) struct Index {
    /// A power of two of them. A place needs only the low bits; the others are those of its hash.
    slots: Vec<u32>,
}

impl Index {
    pub(super) fn of<T>(items: &[T], hash: impl Fn(&T) -> u64) -> Self {
        let slots = (items.len() / 3 * 4 + 4).next_power_of_two().max(FEWEST_SLOTS);
        let mut index = Self { slots: vec![0; slots] };
        for (place, item) in items.iter().enumerate().skip(1) {
            index.insert(hash(item), place as u32);
        }
        index
    }

    /// Frees the memory. Nothing can be looked up until it is made anew.
    pub(super) fn clear(&mut self) {
        self.slots = Vec::new();
    }

    /// Usually the place of the item with this hash, if there is one. Otherwise some other, or 0.
    #[inline(always)]
    pub(super) fn guess(&self, hash: u64) -> u32 {
        let (mask, home) = (self.mask(), self.home(hash));
        let [first, second] = [self.slots[home], self.slots[(home + 1) & mask as usize]];
        let slot = std::hint::select_unpredictable(self.is_tagged(first, hash), first, second);
        std::hint::select_unpredictable(self.is_tagged(slot, hash), slot & mask, 0)
    }

    #[inline(always)]
    pub(super) fn find(&self, hash: u64, is_it: impl Fn(usize) -> bool) -> Option<u32> {
        let (mask, mut at) = (self.mask(), self.home(hash));
        loop {
            match self.slots[at] {
                0 => return None,
                slot if self.is_tagged(slot, hash) && is_it((slot & mask) as usize) => {
                    return Some(slot & mask);
                }
                _ => at = (at + 1) & mask as usize,
            }
        }
    }

    /// Adds an item, which has this hash, to the end of its list, and gives its place.
    #[inline(always)]
    pub(super) fn push<T>(&mut self, items: &mut Vec<T>, item: T, hash: impl Fn(&T) -> u64) -> u32 {
        // Growing by a quarter, since doubling would leave too much of the memory cap unused.
        if items.len() == items.capacity() {
            items.reserve_exact(items.len() / 4 + 64);
        }
        let place = items.len() as u32;
        self.insert(hash(&item), place);
        items.push(item);
        if items.len() > self.slots.len() / 4 * 3 {
            self.clear();
            *self = Self::of(items, hash);
        }
        place
    }

    #[inline(always)]
    fn insert(&mut self, hash: u64, place: u32) {
        let (mask, mut at) = (self.mask(), self.home(hash));
        while self.slots[at] != 0 {
            at = (at + 1) & mask as usize;
        }
        self.slots[at] = hash as u32 & !mask | place;
    }

    #[inline(always)]
    fn is_tagged(&self, slot: u32, hash: u64) -> bool {
        slot ^ hash as u32 <= self.mask()
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        ((hash >> 32) as u32 & self.mask()) as usize
    }

    #[inline(always)]
    fn mask(&self) -> u32 {
        (self.slots.len() - 1) as u32
    }
}

/// Hashes words with multiplications alone, since WebAssembly has no wide one.
#[inline(always)]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}
