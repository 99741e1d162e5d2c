//! `blocksnake tournament`.

use serde_json::{Value, json};

use crate::support::{Player, program, run};

const HOSTILE: &str = r#"<script>alert("&")</script>"#;

#[test]
fn every_pair_plays_from_both_seats_and_the_page_has_each_game() {
    let folder = tempfile::tempdir().unwrap();
    let flags = format!(
        "tournament --games 3 --seed 1 --board 10x10 --json --out {}",
        folder.path().display()
    );
    let mut command = program(&flags);
    command.args(["--bot", "Up=yes U", "--bot", "hard", "--bot", &format!("{HOSTILE}=echo '<b>'")]);
    let output = command.output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let column = |key: &str| Value::from_iter((0..3).map(|bot| report["bots"][bot][key].clone()));
    assert_eq!(column("name"), json!(["Up", "hard", HOSTILE]));
    assert_eq!(
        (column("wins"), column("beat")),
        (json!([4, 8, 0]), json!([[0, 0, 4], [4, 0, 4], [0, 0, 0]]))
    );
    assert_eq!((column("forfeits"), column("rank")), (json!([0, 0, 8]), json!([2, 1, 3])));
    let ratings = [1, 0, 2].map(|bot| report["bots"][bot]["rating"].as_i64().unwrap());
    assert!(
        ratings[0] > ratings[1] && ratings[1] == 1500 && ratings[1] > ratings[2],
        "{ratings:?}"
    );

    let page = std::fs::read_to_string(folder.path().join("index.html")).unwrap();
    assert!(
        !page.contains("<script") && page.contains("&lt;script&gt;") && page.contains("&lt;b&gt;")
    );
    let links: Vec<_> =
        page.split(r#"href=""#).skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(links.len(), 12);
    let verified = links.iter().map(|link| run(&format!("verify {link}"), "").last_state());
    let winners: Vec<_> =
        verified.take(4).map(|end| (end["seed"].clone(), end["status"] == "won")).collect();
    assert_eq!(
        winners,
        [(1, false), (1, true), (2, false), (2, true)].map(|(seed, won)| (json!(seed), won))
    );

    let mut viewer = Player::new();
    viewer.paste(links[11]);
    viewer.reads("Hard bot");
    viewer.reads("forfeits: that was no move");

    assert_eq!(command.output().unwrap().status.code(), Some(2));
    assert_eq!(std::fs::read_to_string(folder.path().join("index.html")).unwrap(), page);
}

#[test]
fn it_prints_a_table_and_refuses_what_it_cannot_rank() {
    let table = run("tournament --bot easy --bot A=medium --games 2 --board 8x8 --seed 1", "").out;
    assert!(table.contains(" ± ") && table.contains("each row against each column"), "{table}");
    for bots in
        ["--bot easy", "--bot easy --bot easy", "--bot =easy --bot hard", "--bot A= --bot hard"]
    {
        assert_eq!(run(&format!("tournament {bots}"), "").code, 2, "{bots}");
    }
}
