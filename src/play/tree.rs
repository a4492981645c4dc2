//! A game with its variations and comments, as a tree of positions.

use std::fmt::Display;

use super::game::{Game, Place};
use crate::game::{Move, Position};
use crate::text::{counted, quoted};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    /// The parent's index and the move from there. The start has none.
    pub(crate) step: Option<(usize, Move)>,
    pub(crate) position: Position,
    pub(crate) comment: String,
    children: Vec<usize>,
}

impl Node {
    fn new(step: Option<(usize, Move)>, position: Position) -> Self {
        Self { step, position, comment: String::new(), children: Vec::new() }
    }
}

/// Every position of a game, each after its parent.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub(crate) nodes: Vec<Node>,
    /// Where the game itself ends. Variations may go on from there.
    pub(crate) end: usize,
}

impl Tree {
    pub(crate) fn new(start: Position) -> Self {
        Self { nodes: vec![Node::new(None, start)], end: 0 }
    }

    /// Plays through all of a game, or says which move or place is wrong.
    pub(crate) fn of(game: &Game) -> Result<Self, String> {
        let mut tree = Self::new(game.start.clone());
        let mut ends = vec![tree.follow(0, &game.moves)?];
        tree.end = ends[0];
        for (number, (place, moves)) in (1..).zip(&game.annotations.variations) {
            let end = tree.find(*place, &ends).and_then(|fork| tree.follow(fork, moves));
            ends.push(end.map_err(|cause| format!("variation {number}: {cause}"))?);
        }
        for (number, (place, text)) in (1..).zip(&game.annotations.comments) {
            let node = tree.find(*place, &ends).map_err(|cause| format!("comment {number}: {cause}"))?;
            let comment = &mut tree.nodes[node].comment;
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.push_str(text);
        }
        Ok(tree)
    }

    /// The node that some moves lead to from another, adding those that are new.
    pub(crate) fn follow(&mut self, mut node: usize, moves: &[Move]) -> Result<usize, String> {
        for (number, played) in (1..).zip(moves) {
            let blame =
                |cause: &dyn Display| format!("move {number} {}: {cause}", quoted(&played.to_string()));
            let known = self.nodes[node].children.iter().find(|&&child| self.move_to(child) == Some(played));
            node = match known {
                Some(&child) => child,
                None => {
                    let trace =
                        self.nodes[node].position.trace_move(played).map_err(|cause| blame(&cause))?;
                    let child = self.nodes.len();
                    self.nodes.push(Node::new(Some((node, played.clone())), trace.position));
                    self.nodes[node].children.push(child);
                    child
                }
            };
        }
        Ok(node)
    }

    /// The game that ends at [`Tree::end`], with all other nodes in its variations.
    #[cfg(any(test, feature = "gui", feature = "wasm"))]
    pub(crate) fn to_game(&self) -> Game {
        let moves_to =
            |line: &[usize]| Vec::from_iter(line.iter().filter_map(|&node| self.move_to(node).cloned()));
        let played = self.path(self.end);
        let start = self.nodes[0].position.clone();
        let mut game = Game::ending_at(&self.nodes[self.end].position, start, moves_to(&played));
        // Each line is its nodes, and the number of moves before the first.
        let mut lines = vec![(played, 0)];
        let mut variation = 0;
        while let Some((line, first)) = lines.get(variation).cloned() {
            for (index, &node) in line.iter().enumerate() {
                let place = Place { variation, after: first + index };
                let Node { comment, children, .. } = &self.nodes[node];
                if !comment.trim().is_empty() {
                    game.annotations.comments.push((place, comment.clone()));
                }
                for &child in children.iter().filter(|&child| Some(child) != line.get(index + 1)) {
                    let eldest = |&node: &usize| self.nodes[node].children.first().copied();
                    let branch = Vec::from_iter(std::iter::successors(Some(child), eldest));
                    game.annotations.variations.push((place, moves_to(&branch)));
                    lines.push((branch, place.after + 1));
                }
            }
            variation += 1;
        }
        game
    }

    fn move_to(&self, node: usize) -> Option<&Move> {
        self.nodes[node].step.as_ref().map(|(_, played)| played)
    }

    /// The nodes from the start to this one.
    fn path(&self, node: usize) -> Vec<usize> {
        let parent = |&node: &usize| self.nodes[node].step.as_ref().map(|&(parent, _)| parent);
        let mut path = Vec::from_iter(std::iter::successors(Some(node), parent));
        path.reverse();
        path
    }

    /// `ends` has the last node of the game and of each variation so far.
    fn find(&self, Place { variation, after }: Place, ends: &[usize]) -> Result<usize, String> {
        let end = ends.get(variation).ok_or_else(|| format!("no variation {variation} comes before it"))?;
        let path = self.path(*end);
        path.get(after).copied().ok_or_else(|| {
            let line = if variation == 0 { "the game".to_owned() } else { format!("variation {variation}") };
            format!(
                "it comes after {after}, but {line} ends after {}",
                counted(path.len() as u64 - 1, "move")
            )
        })
    }
}
