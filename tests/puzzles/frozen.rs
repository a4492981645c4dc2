//! An id names the same puzzle for ever. These are plain assertions, so that accepting a snapshot
//! cannot change them: if one fails, mend the code and leave tests/frozen alone.

use std::fs;

use froglet::puzzle::{Composer, Id};

use crate::common::repository;

#[test]
fn released_ids_give_the_same_puzzles() {
    let table = fs::read_to_string(repository("tests/frozen/puzzle-ids.tsv")).unwrap();
    assert!(table.lines().count() > 20);
    for row in table.lines().skip(1) {
        let id: Id = row.split('\t').next().unwrap().parse().unwrap();
        let puzzle = Composer::new(id.recipe).unwrap().compose(id.seed, id.number).unwrap();
        let line: Vec<String> = puzzle.solution.iter().map(ToString::to_string).collect();
        let (fen, rating) = (puzzle.position.fen(), puzzle.rating.unwrap());
        assert_eq!(
            format!("{}\t{fen}\t{}\t{}\t{rating}", puzzle.id.unwrap(), puzzle.points, line.join(" ")),
            row
        );
    }
}
