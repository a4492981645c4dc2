//! Finding themes in a move.

use super::Theme;
use super::pond::{BLUE, Chain, Pond};

impl Theme {
    /// Whether the theme is a matter of the chain's path alone, whatever else is on the board.
    pub(super) fn is_shape(self) -> bool {
        matches!(self, Self::Loop | Self::Return | Self::Crossing | Self::Edge)
    }

    /// Whether a chain on this pond shows the theme. No one chain shows [`Theme::Short`], which
    /// compares it with all the others.
    pub(super) fn shows_in(self, pond: &Pond, chain: &Chain) -> bool {
        let landings = |cell| chain.hops.iter().filter(|hop| hop.to == cell).count();
        match self {
            Self::Loop => chain.stands().any(|cell| landings(cell) + usize::from(cell == chain.start) > 1),
            Self::Return => chain.jumps() > 0 && chain.end() == chain.start,
            Self::Crossing => {
                let captures = chain.captures();
                chain.stands().any(|cell| pond.grid.hops(cell).filter(|hop| captures[hop.over]).count() == 4)
            }
            Self::Edge => chain.crosses_edge(),
            Self::Bait => {
                let rest = left_by(pond, chain);
                chain.jumps() > 0
                    && chain.stands().flat_map(|cell| rest.open(cell)).any(|hop| rest.frogs[hop.over] == BLUE)
            }
            Self::Stop => chain.jumps() > 0 && left_by(pond, chain).open(chain.end()).next().is_some(),
            Self::Short => false,
        }
    }
}

/// The pond without a chain's frog and the frogs that it takes.
fn left_by<'g>(pond: &Pond<'g>, chain: &Chain) -> Pond<'g> {
    let mut rest = pond.lifting(chain.start);
    chain.hops.iter().for_each(|hop| rest.frogs[hop.over] = 0);
    rest
}
