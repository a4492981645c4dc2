//! What the sweep has learned, in bounded memory.

/// Most boards need little, and clearing a large table would cost more than solving them.
const FEWEST_SLOTS: usize = 1 << 8;
/// Six megabytes. Past this, new facts overwrite old ones, which costs time but never an answer.
const MOST_SLOTS: usize = 1 << 18;

/// The key's two halves and the loss. Plain integers, so that a new table is zeroed lazily by the system.
type Slot = [u64; 3];

/// For states of the sweep, a number of points that the rest is sure to leave behind.
#[derive(Default)]
pub(super) struct Memo {
    slots: Vec<Slot>,
    stores: usize,
}

impl Memo {
    /// Zero if nothing is known.
    pub fn loss(&self, key: u128) -> u16 {
        match self.slots.get(self.index(key)) {
            Some(&[low, high, loss]) if [low, high] == halves(key) => loss as u16,
            _ => 0,
        }
    }

    pub fn store(&mut self, key: u128, loss: u16) {
        if self.stores >= self.slots.len() / 2 && self.slots.len() < MOST_SLOTS {
            let larger = vec![[0; 3]; (self.slots.len() * 4).max(FEWEST_SLOTS)];
            for slot @ [low, high, _] in std::mem::replace(&mut self.slots, larger) {
                let index = self.index(u128::from(high) << 64 | u128::from(low));
                self.slots[index] = slot;
            }
        }
        self.stores += 1;
        let index = self.index(key);
        let [low, high] = halves(key);
        self.slots[index] = [low, high, loss.into()];
    }

    fn index(&self, key: u128) -> usize {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let [low, high] = halves(key);
        let hash = (low.wrapping_mul(MIX).rotate_left(32) ^ high).wrapping_mul(MIX);
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }
}

fn halves(key: u128) -> [u64; 2] {
    [key as u64, (key >> 64) as u64]
}
