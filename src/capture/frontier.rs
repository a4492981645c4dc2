//! Which squares on the sweep's frontier the chosen jumps have joined.

use super::schedule::WIDEST;

/// A place on the frontier: the next square of each column, then the far end of each jump across the seam.
type Slot = u8;

/// Names a part by the slot of the member that the sweep reaches last, plus one; zero is an untouched slot.
///
/// So equal frontiers have equal bits, and a part is finished just when the square that names it is passed.
type Label = u8;

const FIRST_ANCHOR: Slot = WIDEST as Slot;
const LABEL_BITS: u32 = 5;
const LABEL_MASK: u128 = (1 << LABEL_BITS) - 1;

/// A one in the lowest bit of each slot.
const ONES: u128 = ((1 << Frontier::BITS) - 1) / LABEL_MASK;

/// A label for each slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Frontier(u128);

/// What passing a square leaves.
pub(super) enum Passed {
    /// Every part can still grow.
    Open(Frontier),
    /// The only part is finished: it is the whole chain.
    Whole,
    /// A part is finished, and another can never join it.
    Broken,
}

impl Frontier {
    pub const BITS: u32 = 2 * WIDEST as u32 * LABEL_BITS;

    /// The frontier before the first row, with the jumps of `seam` tied to their anchors.
    pub fn above_seam(seam: u16) -> Self {
        columns(seam).fold(Self(0), |frontier, column| {
            let anchor = FIRST_ANCHOR + column;
            frontier.with(column, anchor + 1).with(anchor, anchor + 1)
        })
    }

    pub fn bits(self) -> u128 {
        self.0
    }

    /// Passes the square in `column`, joining it to the columns of `beside` and, if `up`, to the one above.
    #[inline(always)]
    pub fn pass(mut self, column: u8, beside: u16, up: bool, is_start: bool) -> Passed {
        if self.label(column) == 0 && beside == 0 && !up && !is_start {
            return Passed::Open(self);
        }
        // Columns to the left already hold squares of the next row, and anchors outlast every square.
        let lateness = |label: Label| match label {
            _ if label > FIRST_ANCHOR => label + 2 * FIRST_ANCHOR,
            _ if label < column + 1 + u8::from(up) => label + FIRST_ANCHOR,
            _ => label,
        };
        let members = || columns(beside | 1 << column);
        let mut name = column + 1;
        for slot in members() {
            let label = if self.label(slot) == 0 { slot + 1 } else { self.label(slot) };
            name = std::cmp::max_by_key(name, label, |&label| lateness(label));
        }
        for slot in members() {
            self = match self.label(slot) {
                0 => self.with(slot, name),
                label => self.renamed(label, name),
            };
        }
        match if up { self } else { self.with(column, 0) } {
            rest if up || name != column + 1 => Passed::Open(rest),
            Self(0) => Passed::Whole,
            _ => Passed::Broken,
        }
    }

    /// Whether all is one part once the jumps of `seam`, arriving from the last row, meet their anchors.
    pub fn closes(mut self, seam: u16) -> bool {
        for column in columns(seam) {
            self = self.renamed(self.label(column), self.label(FIRST_ANCHOR + column));
        }
        let mut labels = columns(seam).map(|column| self.label(column));
        labels.next().is_some_and(|first| labels.all(|label| label == first))
    }

    fn label(self, slot: Slot) -> Label {
        (self.0 >> (u32::from(slot) * LABEL_BITS) & LABEL_MASK) as Label
    }

    fn with(self, slot: Slot, label: Label) -> Self {
        Self(self.0 ^ u128::from(self.label(slot) ^ label) << (u32::from(slot) * LABEL_BITS))
    }

    /// Renames a part in all slots at once.
    fn renamed(self, old: Label, new: Label) -> Self {
        let top = LABEL_BITS - 1;
        let low_bits = ONES * (LABEL_MASK >> 1);
        let difference = self.0 ^ (ONES * u128::from(old));
        // Adding the low bits carries into the top bit of just those slots that differ in them.
        let equal = !(((difference & low_bits) + low_bits) | difference) >> top & ONES;
        Self(self.0 ^ (equal * u128::from(old ^ new)))
    }
}

/// The columns in a set of them.
pub(super) fn columns(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}
