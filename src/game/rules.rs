//! Rule sets.

use super::{Size, SizeError};

/// A rule set, named by a rules string such as `froglet`, `murray` or `anti+8x8`.
///
/// ```
/// let rules: froglet::game::Rules = "anti+8x8".parse()?;
/// assert!(rules.fewest());
/// assert_eq!(rules.to_string(), "froglet+8x8+fewest");
/// # Ok::<(), froglet::game::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) size: Size,
    pub(super) wrap: bool,
    pub(super) forced: bool,
    pub(super) fewest: bool,
    pub(super) scored: bool,
    pub(super) mix4321: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            size: Size::STANDARD,
            wrap: false,
            forced: false,
            fewest: false,
            scored: false,
            mix4321: false,
        }
    }
}

impl Rules {
    /// The size of a deal.
    pub const fn size(self) -> Size {
        self.size
    }

    /// Whether jumps cross the edges, as on a torus.
    pub const fn wrap(self) -> bool {
        self.wrap
    }

    /// Whether a frog that can jump on must.
    pub const fn forced(self) -> bool {
        self.forced
    }

    /// Whether fewer points win.
    pub const fn fewest(self) -> bool {
        self.fewest
    }

    /// Whether the opening removal scores its point.
    pub const fn scored(self) -> bool {
        self.scored
    }

    /// Whether deals have the colours in the ratio 4:3:2:1.
    pub(crate) const fn mix4321(self) -> bool {
        self.mix4321
    }

    /// The same rules on a board of another size.
    pub fn with_size(self, size: Size) -> Result<Rules, SizeError> {
        if self.wrap && !size.can_wrap() {
            Err(SizeError::CannotWrap(size))
        } else {
            Ok(Rules { size, ..self })
        }
    }

    /// A bound on the jumps of a move. The squares on which one frog can land form a grid, and each jump uses up
    /// one of its edges.
    pub(crate) fn longest_chain(self) -> u32 {
        let [files, ranks] = [self.size.width(), self.size.height()].map(|side| u32::from(side.div_ceil(2)));
        2 * files * ranks - if self.wrap { 0 } else { files + ranks }
    }

    /// What a point is worth to the player who wins it: 1, or -1 under `fewest`.
    pub(crate) const fn sign(self) -> i32 {
        if self.fewest { -1 } else { 1 }
    }

    /// How many frogs of each colour a deal holds, cheapest first: the mix scaled by largest remainder.
    pub(crate) fn supply(self) -> [usize; 4] {
        let mix: [usize; 4] = if self.mix4321 { [4, 3, 2, 1] } else { [66, 51, 21, 6] };
        let (squares, total) = (self.size.area(), mix.iter().sum::<usize>());
        let mut supply = mix.map(|share| squares * share / total);
        let mut colours = [0, 1, 2, 3];
        // The sort is stable, so ties go to the cheaper frog.
        colours.sort_by_key(|&colour| std::cmp::Reverse(squares * mix[colour] % total));
        let short = squares - supply.iter().sum::<usize>();
        for &colour in &colours[..short] {
            supply[colour] += 1;
        }
        supply
    }
}
