//! Files and links as people really save, type and forward them.

use base64::prelude::*;
use blocksnake::internals::{Incoming, Link, Linked, TextFile, decode_link};
use blocksnake::rules::Maze;

use crate::replays::V1;
use crate::support::{Player, run};

const MAZE: &str = include_str!("../files/maze-v1.maze");

/// `text` as Notepad's "Unicode" and PowerShell's `>` write it.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn cause(bytes: &[u8]) -> String {
    Maze::from_bytes(bytes).unwrap_err().to_string()
}

#[test]
fn a_byte_order_mark_is_followed_and_no_encoding_is_guessed() {
    let wide = utf16(&MAZE.replace('\n', "\r\n"));
    assert_eq!(Maze::from_bytes(&wide).unwrap().to_string(), MAZE);
    assert!(matches!(Incoming::file("a.txt", Ok(utf16(V1))), Incoming::Replay(_)));
    assert!(cause(&wide[2..]).contains("not UTF-8"));
    assert!(cause(b"name = Caf\xe9\n.@..").contains("not UTF-8"));
}

#[test]
fn a_no_break_space_is_floor() {
    assert_eq!("#@\u{a0}\u{a0}#".parse::<Maze>().unwrap(), "#@..#".parse().unwrap());
}

#[test]
fn a_comment_with_a_hash_is_named_as_the_cause() {
    for comment in ["# My maze", "# goal = 3"] {
        let cause = cause(format!("{comment}\nname = A\n.@..").as_bytes());
        assert!(cause.starts_with("Line 1, column 1: A comment starts with ;"), "{cause}");
    }
}

#[test]
fn an_empty_file_is_called_empty() {
    for name in ["backup.json", "a.maze"] {
        let mut player = Player::new();
        player.open(name, Ok(Vec::new()));
        player.reads("It is empty.");
    }
}

#[test]
fn a_maze_keeps_its_author_and_comments_in_a_link() {
    let maze = "; Mind the gap\nAuthor = Kim\ncomment = one\ncomment = two\n.@..".parse().unwrap();
    let Some(Ok(Linked::Maze(maze))) = decode_link(&Link::to_maze(&maze).at(None)) else {
        panic!("the link holds no maze")
    };
    assert!(
        maze.to_string().contains("; Mind the gap\nAuthor = Kim\ncomment = one\ncomment = two\n")
    );
}

#[test]
fn a_link_opens_however_mail_has_wrapped_it() {
    let site = Some("https://example.org/snake/");
    let first_form = format!("https://example.org/#maze={}", BASE64_URL_SAFE_NO_PAD.encode(MAZE));
    for link in [Link::to_replay(&V1.parse().unwrap()).at(site), first_form] {
        let expected = decode_link(&link);
        assert!(matches!(expected, Some(Ok(_))));
        assert_eq!(decode_link(&link.replace('#', "%23")), expected);
        assert_eq!(decode_link(&format!("Try {link} and tell me")), expected);
        for width in 20..80 {
            let lines: Vec<_> =
                link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            assert_eq!(decode_link(&lines.join("\r\n")), expected, "{width}");
            assert_eq!(decode_link(&format!("> {}\n", lines.join("\n> "))), expected, "{width}");
        }
    }
}

#[test]
fn a_link_in_a_file_opens_and_a_link_in_a_comment_does_not() {
    let link = Link::to_replay(&V1.parse().unwrap()).at(None);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, utf16(&format!("{link}\r\n"))).unwrap();
    assert_eq!(run(&format!("verify {}", file.path().display()), "").code, 0);
    assert!(matches!(Incoming::file("x.txt", Ok(link.clone().into())), Incoming::Replay(_)));
    assert!(matches!(Incoming::text(&format!("; Beat {link}\n{MAZE}")), Incoming::Maze(_)));
}

#[test]
fn a_link_holds_only_what_it_names() {
    for file in [r#"{"blocksnake-backup":1,"files":{}}"#, V1] {
        let stream = miniz_oxide::deflate::compress_to_vec_zlib(file.as_bytes(), 6);
        for code in [
            format!("2.{}", BASE64_URL_SAFE_NO_PAD.encode(stream)),
            BASE64_URL_SAFE_NO_PAD.encode(file),
        ] {
            assert!(matches!(Incoming::text(&format!("#maze={code}")), Incoming::Unreadable(_)));
        }
    }
}

#[test]
fn a_backup_is_known_whatever_the_order_of_its_keys() {
    let padding = " ".repeat(200);
    let backup = format!(r#"{{"files":{{}},{padding}"blocksnake-backup":1}}"#);
    assert!(matches!(Incoming::file("b.json", Ok(backup.into())), Incoming::Backup(_)));
}

#[cfg(target_os = "linux")]
#[test]
fn fields_that_nobody_reads_take_no_memory() {
    let ballast = vec![r#"{"":0}"#; 2_000_000].join(",");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, V1.replacen('{', &format!(r#"{{"ballast":[{ballast}],"#), 1)).unwrap();
    // As a tree of values, these 14 MB take more than a gigabyte.
    let mut verify = std::process::Command::new("sh");
    verify.args(["-c", r#"ulimit -d 200000 && exec "$0" verify "$1""#]);
    let output = verify.arg(env!("CARGO_BIN_EXE_blocksnake")).arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}
