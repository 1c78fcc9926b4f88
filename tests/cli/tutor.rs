//! `judge explain`, `judge map` and `judge play`.

use serde_json::json;

use crate::support::{Run, User};

fn explain(arguments: &str) -> Run {
    User::new().judge(&[&["explain"], &arguments.split(' ').collect::<Vec<_>>()[..]].concat())
}

fn play(arguments: &[&str], typed: &str) -> Run {
    let user = User::new();
    let moves = std::fs::File::open(user.write("moves", typed)).unwrap();
    user.command(&[&["play"], arguments].concat()).stdin(moves).output().unwrap().into()
}

#[test]
fn explain_gives_the_answer_the_moves_and_the_grundy_value() {
    for (game, answer, moves, grundy) in [
        ("nim 3 1 2 4", "First", json!(["3 1"]), json!("7")),
        ("nim 3 / 1 2 3", "Second", json!([]), json!("0")),
        (
            "nim-move 2 1000000000000000000 1",
            "First 1 999999999999999999",
            json!(["1 999999999999999999"]),
            json!("1000000000000000001"),
        ),
        ("nim-duel 2 5 5", "Second", json!([]), json!("0")),
        ("bash 1 2 2", "Second", json!([]), json!("0")),
        ("wythoff 2 2", "First", json!(["1 2", "2 1", "0 0"]), json!("1")),
        ("wythoff 7778742048 12586269024", "Second", json!([]), json!(null)),
        ("kayles 2 1 1", "Second", json!([]), json!("0")),
        (
            "graph-game 3 3 1 1 2 3 2 1",
            "Draw First Second",
            json!(["the token on 2: 3"]),
            json!(null),
        ),
    ] {
        let json = explain(&format!("--json {game}")).exits(0).json();
        let got =
            json!([json["answer"], json["winning_moves"], json["grundy"], json["more_moves"]]);
        assert_eq!(got, json!([answer, moves, grundy, false]), "{game}");
    }
}

#[test]
fn explain_lists_at_most_twenty_moves() {
    let json = explain(&format!("--json nim 25 {}", ["1"; 25].join(" "))).json();
    assert_eq!(json["winning_moves"].as_array().unwrap().len(), 20);
    assert_eq!(json["more_moves"], true);
}

#[test]
fn explain_shows_the_working_at_full_size() {
    explain("nim 2 1000000000000000000 5")
        .says("= 110111100000101101101011001110100111011001000000000000000101");
    explain("fibonacci 100").says("100 = 89 + 8 + 3");
    explain("wythoff 165580141 267914296").says("that pair is (165580140, 267914295)");
    explain("bash 1000000000000000000 2 5").says("× 7 + 1");
    explain("ring 1000000000000000000").says("two equal rows");
}

#[test]
fn a_game_beyond_search_is_answered_by_theory_and_says_so() {
    explain("kayles 2 1000000000000 1000000000012")
        .exits(0)
        .says("Second")
        .says("too large to search");
}

#[test]
fn an_invalid_game_is_refused_with_the_bound_and_an_example() {
    explain("bash 5 3 2").exits(2).says("a <= b").says("`n a b`").says("For example");
    explain("nim 2 1 -4").exits(2).says("`-4`");
    explain("nim").exits(2).says("end of the input");
    explain("nim 1 1 1").exits(2).says("nothing after the game");
}

#[test]
fn a_map_marks_the_losses_by_shape() {
    let user = User::new();
    let run = user.judge(&["map", "wythoff", "--svg", "wythoff.svg"]);
    run.exits(0)
        .says(" 2 | . # . .")
        .says(" 1 | . . # .")
        .says("# the player to move loses")
        .never_says("\x1b");
    // (0, 0), ten pairs on each ray, and the legend.
    assert_eq!(user.read("wythoff.svg").matches("#9c1f2e").count(), 22);

    let strip = user.judge(&["map", "fibonacci", "--json"]).json();
    let cells = strip["grid"]["rows"][0].as_array().unwrap().iter().zip(2..);
    let losses: Vec<u64> = cells.filter(|(cell, _)| *cell == "Second").map(|(_, n)| n).collect();
    assert_eq!(losses, [2, 3, 5, 8, 13, 21, 34, 55, 89]);
}

#[test]
fn a_game_with_no_picture_lists_its_smallest_losses() {
    User::new().judge(&["map", "graph-game"]).exits(0).says("smallest games").says("2 1 / 2 1");
}

#[test]
fn following_the_hints_wins() {
    play(&["nim", "2", "1", "3"], "hint\n2 2\n2 1\n").exits(0).says("Play `2 2`").says("You win.");
}

#[test]
fn a_mistyped_move_is_explained_and_asked_again() {
    let run = play(&["nim", "1", "3"], "three\n1\n2 1\n1 4\n\x1b[2J\n1, 3\n");
    run.says("found `three`").says("a move is written `i k`").says("the pile is 2, but must be 1");
    run.says("must be from 1 to 3").never_says("\x1b").says("You win.");
}

#[test]
fn the_end_names_the_move_that_threw_the_win_away() {
    let typed = "2 1\n1 2\n";
    play(&["nim", "2", "3", "4"], typed).says("Your move 2 threw the win away");
    let json = play(&["bash", "5", "1", "3", "--json"], "2\n").json();
    assert_eq!(
        json!([json["result"], json["first_mistake"]["better"]["notation"]]),
        json!(["loss", "1"])
    );
    play(&["bash", "4", "1", "3"], "1\n").says("You lose.").says("no mistake");
}

#[test]
fn undo_takes_back_the_move_and_the_reply() {
    let json = play(&["bash", "9", "1", "3", "--json"], "undo\n2\nundo\n1\nquit\n").json();
    assert_eq!(json["moves"][0]["notation"], "1");
    assert_eq!(json!([json["result"], json["first_mistake"]]), json!(["quit", null]));
}

#[test]
fn every_problem_has_a_map_and_a_game_to_play() {
    let user = User::new();
    for problem in user.judge(&["list", "--json"]).json()["problems"].as_array().unwrap() {
        let id = problem["id"].as_str().unwrap();
        user.judge(&["map", id]).exits(0).says("the player to move loses");
        play(&[id, "--second"], "hint\n").exits(0).says("Opponent:").never_says("{");
    }
}
