//! Rule sets.

use super::{Size, SizeError};

/// A rule that is on or off.
#[derive(Clone, Copy)]
pub(crate) struct Switch {
    /// The word that turns it on in a rules string.
    pub name: &'static str,
    /// The word that turns it off, if there is one.
    pub opposite: Option<&'static str>,
    pub scope: Scope,
    field: fn(&mut Rules) -> &mut bool,
}

/// The part of a game that a switch changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Deal,
    Opening,
    Jumps,
}

/// Declares [`Rules`] with a field and an accessor for each switch, and [`Switch::ALL`].
macro_rules! switches {
    ($($(#[$doc:meta])* $name:ident, opposite $opposite:expr, changes $scope:ident;)*) => {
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
            $(pub(super) $name: bool,)*
        }

        impl Rules {
            const STANDARD: Rules = Rules { size: Size::STANDARD, $($name: false,)* };

            $(
                $(#[$doc])*
                pub const fn $name(self) -> bool {
                    self.$name
                }
            )*
        }

        impl Switch {
            pub const ALL: &[Switch] = &[$(Switch {
                name: stringify!($name),
                opposite: $opposite,
                scope: Scope::$scope,
                field: |rules| &mut rules.$name,
            },)*];
        }
    };
}

// Rules strings and puzzle ids spell the switches in this order, so a new one goes last.
switches! {
    /// Whether jumps cross the edges, as on a torus.
    wrap, opposite Some("flat"), changes Jumps;
    /// Whether a frog that can jump on must.
    forced, opposite Some("free"), changes Jumps;
    /// Whether fewer points win.
    fewest, opposite Some("most"), changes Jumps;
    /// Whether the opening removal scores its point.
    scored, opposite Some("unscored"), changes Opening;
    /// Whether deals have the colours in the ratio 4:3:2:1.
    mix4321, opposite None, changes Deal;
}

impl Switch {
    /// Every switch and its opposite, listed for a message.
    pub fn words() -> String {
        let pairs = Switch::ALL.iter().flat_map(|switch| [Some(switch.name), switch.opposite]);
        let mut words: Vec<&str> = pairs.flatten().collect();
        let last = words.pop().unwrap_or_default();
        format!("{} and {last}", words.join(", "))
    }

    pub fn is_on(self, mut rules: Rules) -> bool {
        *(self.field)(&mut rules)
    }

    pub(super) fn set(self, rules: &mut Rules, on: bool) {
        *(self.field)(rules) = on;
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::STANDARD
    }
}

impl Rules {
    /// The names with which a rules string can start.
    pub(crate) const PRESETS: [(&str, Rules); 4] = [
        ("froglet", Rules::STANDARD),
        (
            "murray",
            Rules { size: Size::LARGEST, forced: true, scored: true, mix4321: true, ..Rules::STANDARD },
        ),
        ("anti", Rules { fewest: true, ..Rules::STANDARD }),
        ("sphere", Rules { wrap: true, ..Rules::STANDARD }),
    ];

    /// The size of a deal.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The names of the switches that are on.
    pub(crate) fn switches(self) -> impl Iterator<Item = &'static str> {
        Switch::ALL.iter().filter(move |switch| switch.is_on(self)).map(|switch| switch.name)
    }

    /// These rules without what only shapes a deal. Two that are then equal play any board alike.
    pub(crate) fn of_play(self) -> Rules {
        let mut rules = Rules { size: Size::STANDARD, ..self };
        for switch in Switch::ALL.iter().filter(|switch| switch.scope == Scope::Deal) {
            switch.set(&mut rules, false);
        }
        rules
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
        let squares = self.size.area();
        let total = mix.iter().sum::<usize>();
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

#[cfg(test)]
mod tests {
    #[test]
    fn property_tests_draw_every_switch() {
        assert!(super::Switch::ALL.iter().map(|switch| switch.name).eq(crate::testing::SWITCHES));
    }
}
