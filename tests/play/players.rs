//! The description of a player.

use froglet::game::Rules;
use froglet::play::{Match, Opening, Player};
use froglet::stop::Never;

fn player(text: &str) -> Player {
    text.parse().unwrap()
}

#[test]
fn any_player_can_be_named() {
    let texts = ["Greedy", "random, name=R 2", "name='a,depth=1'", "depth=2,NAME=new"];
    assert_eq!(texts.map(|text| player(text).to_string()), ["Greedy", "R 2", "a,depth=1", "new"]);
    assert_eq!(player(r"engine=C:\O'Brien\bot.exe,depth=2,name=O'Brien").to_string(), "O'Brien");
}

/// A program that is not there shows how its command was read.
#[test]
fn a_command_keeps_its_own_commas_and_they_stay_out_of_its_name() {
    for (text, command, limits) in [
        ("engine=./none --weights 1,2 'a,depth=3',depth=2", "./none --weights 1,2 'a,depth=3'", ",depth=2"),
        ("engine=./none -w'a,b=3',option.Key=c", "./none '-wa,b=3'", ""),
    ] {
        assert_eq!(&player(text).to_string()["bot-0000".len()..], limits);
        let played =
            Match::new(player(text), player("greedy")).play(&Opening::deal(Rules::default(), 1), &Never);
        let message = played.unwrap_err().to_string();
        assert!(message.contains(command), "{message}");
    }
}

#[test]
#[cfg(unix)]
fn the_node_limit_is_a_default_only_without_another_limit() {
    let folder = crate::common::Folder::new();
    folder.write("bot.sh", super::bots::bot("echo bestmove 0000"));
    for (settings, go) in [("skill=3", "> go nodes 20000\n"), ("Depth=3, skill=3", "> go depth 3\n")] {
        let run = folder.froglet(&format!("match --seed 1 --white 'engine=sh bot.sh,{settings}'"));
        assert!(run.stderr.contains(go), "{}", run.stderr);
    }
}
