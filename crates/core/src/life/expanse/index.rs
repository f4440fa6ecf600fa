//! Finds an item's place in a list from its hash.
//!
//! HashLife spends its time here, waiting for memory. A general table keeps a hash's tag apart from
//! its value, which is two waits. This one packs both into a word, and has a [`guess`](Index::guess)
//! without branches, so that several lookups can wait at once.

use super::list::List;

/// What an item costs where tables have just doubled, which they do when three quarters full.
pub(super) const INDEX_BYTES: usize = 12;
const FEWEST_SLOTS: usize = 32;

/// Covers some items of a list, but never the first, so that 0 can mean none.
#[derive(Clone)]
pub(super) struct Index {
    /// A power of two of them. A place needs only the low bits; the others are those of its hash.
    slots: Box<[u32]>,
    /// Those low bits.
    place_bits: u32,
    len: u32,
}

impl Index {
    pub(super) fn new() -> Self {
        Self { slots: vec![0; FEWEST_SLOTS].into(), place_bits: 0, len: 0 }
    }

    /// Usually the place of the item with this hash, if there is one. Otherwise some other, or 0.
    #[inline(always)]
    pub(super) fn guess(&self, hash: u64) -> u32 {
        let (mask, home) = (self.mask(), self.home(hash));
        let [first, second] = [self.slots[home], self.slots[(home + 1) & mask]];
        let slot = std::hint::select_unpredictable(self.is_tagged(first, hash), first, second);
        std::hint::select_unpredictable(self.is_tagged(slot, hash), slot & self.place_bits, 0)
    }

    #[inline(always)]
    pub(super) fn find(&self, hash: u64, is_it: impl Fn(usize) -> bool) -> Option<u32> {
        let (mask, mut at) = (self.mask(), self.home(hash));
        loop {
            match self.slots[at] {
                0 => return None,
                slot if self.is_tagged(slot, hash) && is_it((slot & self.place_bits) as usize) => {
                    return Some(slot & self.place_bits);
                }
                _ => at = (at + 1) & mask,
            }
        }
    }

    /// Adds an item, which has this hash, to the end of its list, and gives its place.
    #[inline(always)]
    pub(super) fn push<T: Copy, const N: usize>(
        &mut self,
        items: &mut List<T, N>,
        item: T,
        hash: u64,
        hash_of: impl Fn(&T) -> u64,
    ) -> u32 {
        let place = items.len() as u32;
        items.push(item);
        self.len += 1;
        if self.is_crowded() || place > self.place_bits {
            self.rebuild(items, hash_of);
        }
        self.insert(hash, place);
        place
    }

    #[inline(always)]
    fn is_crowded(&self) -> bool {
        self.len as usize > self.slots.len() / 4 * 3
    }

    /// Makes room for more items, and for later places.
    #[cold]
    fn rebuild<T: Copy, const N: usize>(&mut self, items: &List<T, N>, hash: impl Fn(&T) -> u64) {
        let slots = vec![0; self.slots.len() << u8::from(self.is_crowded())].into();
        let place_bits = u32::MAX >> (items.len() as u32).leading_zeros().saturating_sub(2);
        let mut old = std::mem::replace(self, Self { slots, place_bits, len: self.len });
        let mut taken = 0;
        for i in 0..old.slots.len() {
            old.slots[taken] = old.slots[i] & old.place_bits;
            taken += usize::from(old.slots[taken] != 0);
        }
        // Hashing has no branch, so the waits for a batch of items overlap.
        for places in old.slots[..taken].chunks(32) {
            let mut hashes = [0; 32];
            for (hashed, place) in hashes.iter_mut().zip(places) {
                *hashed = hash(&items[*place as usize]);
            }
            hashes.iter().zip(places).for_each(|(hash, place)| self.insert(*hash, *place));
        }
    }

    #[inline(always)]
    fn insert(&mut self, hash: u64, place: u32) {
        let (mask, mut at) = (self.mask(), self.home(hash));
        while self.slots[at] != 0 {
            at = (at + 1) & mask;
        }
        self.slots[at] = hash as u32 & !self.place_bits | place;
    }

    #[inline(always)]
    fn is_tagged(&self, slot: u32, hash: u64) -> bool {
        slot ^ hash as u32 <= self.place_bits
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        (hash >> 32) as usize & self.mask()
    }

    #[inline(always)]
    fn mask(&self) -> usize {
        self.slots.len() - 1
    }
}

/// Hashes words with multiplications alone, since WebAssembly has no wide one.
#[inline(always)]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}
