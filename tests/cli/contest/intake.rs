use std::io::Write;

use super::{BROKEN, RIGHT, WRONG, edit_settings, grade, plain_contest, standings};

#[test]
fn a_messy_folder_is_graded_and_every_choice_is_listed() {
    let Some(user) = plain_contest() else { return };
    edit_settings(&user, "roster = []", "roster = [\"Team1\", \"absent\"]");
    for (name, text) in [
        ("team1/a.C", RIGHT),
        ("team1/Long_Sum.c", RIGHT),
        ("team1/notes.txt", ""),
        ("team1/.DS_Store", ""),
        ("__MACOSX/team1/._a.c", ""),
        ("第二隊/A.c", WRONG),
        ("第二隊/A (1).c", RIGHT),
        ("第二隊/main.c", RIGHT),
        ("team_3_long_sum.c", RIGHT),
        ("team4/B/main.c", BROKEN),
        ("team4/A.c", ""),
        ("team5.zip", ""),
    ] {
        user.write(&format!("class/week 1/{name}"), text);
    }
    std::os::unix::fs::symlink(
        user.write("outside.c", RIGHT),
        user.path("class/week 1/第二隊/B.c"),
    )
    .unwrap();
    let run = grade(&user, "class");
    assert_eq!(
        standings(&run.exits(0).json()),
        ["1 Team1 2 0", "2 team_3 1 0", "2 第二隊 1 0", "4 absent 0 0", "4 team4 0 0"]
    );
    for listed in [
        "notes.txt",
        ".DS_Store",
        "__MACOSX",
        "has 2 files for problem A",
        "第二隊/main.c",
        "team5.zip",
        "leads out",
        "not on the roster",
    ] {
        run.says(listed);
    }
    assert!(user.read("cup/results/feedback/team4.html").contains("is empty"));
}

#[test]
fn one_teams_folder_is_not_taken_for_a_wrapper() {
    let Some(user) = plain_contest() else { return };
    user.write("class/team1/A.c", RIGHT);
    assert_eq!(standings(&grade(&user, "class").json()), ["1 team1 1 0"]);
    user.write("empty/team1/essay.txt", "");
    grade(&user, "empty").exits(2).says("has no submission").says("essay.txt");
    grade(&user, "missing").exits(2).says("missing");
}

#[test]
fn a_zip_from_windows_keeps_its_chinese_names() {
    let Some(user) = plain_contest() else { return };
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["hw\\XXXXXX\\A.c", "hw\\team2\\B.c"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(RIGHT.as_bytes()).unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    while let Some(at) = bytes.windows(6).position(|window| window == b"XXXXXX") {
        bytes[at..at + 6].copy_from_slice(&encoding_rs::BIG5.encode("成功隊").0);
    }
    user.write("class.zip", bytes);
    assert_eq!(standings(&grade(&user, "class.zip").json()), ["1 team2 1 0", "1 成功隊 1 0"]);
}

#[test]
fn the_log_reads_the_same_however_it_was_saved() {
    let Some(user) = plain_contest() else { return };
    user.write("class/甲隊/1.c", WRONG);
    user.write("class/甲隊/2.c", RIGHT);
    let clean = "team,problem,minute,file\n甲隊,A,5,甲隊/1.c\n甲隊,A,75,甲隊/2.c\n";
    let utf16 = format!("\u{feff}{}", clean.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for saved in [
        clean.as_bytes().to_vec(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        utf16,
        encoding_rs::BIG5.encode(clean).0.into_owned(),
        "sep=;\nSpring cup;;;\n;;;\n File ; MINUTE ;Team;Problem;Notes\n2.c;75,0;甲隊;sum\n\n甲隊\\1.C;0:05:59;甲隊;a;late\n;;;\n".into(),
    ] {
        user.write("class/Submissions.CSV", &saved);
        assert_eq!(standings(&grade(&user, "class").exits(0).json()), ["1 甲隊 1 95"], "{}", String::from_utf8_lossy(&saved));
    }
    for (saved, message) in [
        ("team,problem,time,file\n", "it lacks minute"),
        ("team,problem,minute,file\n\n甲隊,A,1:15,2.c\n", "line 3: write the minute `1:15`"),
        ("team,problem,minute,file\n甲隊,A,,2.c\n", "line 2: `minute` is empty"),
        ("PK\x03\x04\0\0", "save it as CSV"),
    ] {
        user.write("class/Submissions.CSV", saved);
        grade(&user, "class").exits(2).says(message);
    }
}

#[test]
fn a_no_break_space_in_the_log_is_a_space() {
    let Some(user) = plain_contest() else { return };
    user.write("class/team one/1.c", WRONG);
    user.write("class/team one/2.c", RIGHT);
    user.write(
        "class/submissions.csv",
        "team,problem,minute,file\nteam one,A,1.2E+01,2.c\nteam\u{a0}one,A,5,1.c\n",
    );
    assert_eq!(standings(&grade(&user, "class").json()), ["1 team one 1 32"]);
}

#[test]
fn what_the_log_leaves_out_or_lists_too_late_is_not_counted() {
    let Some(user) = plain_contest() else { return };
    user.write("outside.c", RIGHT);
    for name in ["ok", "late", "unlisted"] {
        user.write(&format!("class/{name}.c"), RIGHT);
    }
    user.write(
        "class/submissions.csv",
        "team,problem,minute,file\nt,A,179,ok.c\nt,B,180,late.c\nt,B,1,../outside.c\nt,Z,1,ok.c\n",
    );
    let run = grade(&user, "class");
    assert_eq!(standings(&run.exits(0).json()), ["1 t 1 179"]);
    run.says("after the contest's end")
        .says("does not list it")
        .says("no file `../outside.c`")
        .says("no problem `Z`");
}
