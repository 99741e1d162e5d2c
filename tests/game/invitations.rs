//! Links to rooms, and the addresses of their servers.

use blocksnake::internals::{Invitation, ServerAddress};

#[test]
fn a_link_leads_to_the_server_that_it_names_or_else_to_the_one_beside_its_page() {
    for (link, socket) in [
        (
            "Play! https://a.org/snake/index.html?lang=en&room=abcdef.",
            "wss://a.org/snake/room/ABCDEF",
        ),
        ("http://10.0.0.2:8437?room=ABCDEF", "ws://10.0.0.2:8437/room/ABCDEF"),
        ("https://a.org/?room=abc+def&server=b.org", "wss://b.org/room/ABCDEF"),
        (
            "(https://a.org/?server=https%3A%2F%2Fb.org%2Fx&room=ABCDEF)",
            "wss://b.org/x/room/ABCDEF",
        ),
    ] {
        let invitation = Invitation::find(link).unwrap().unwrap();
        assert_eq!(invitation.socket(), socket);
        assert_eq!(Invitation::find(&invitation.link()).unwrap().unwrap().socket(), socket);
    }
    for link in ["http://a.org/?room=ABC", "http://a.org/?room=ABCDEF&server=ftp://b.org"] {
        assert!(Invitation::find(link).unwrap().is_err(), "{link}");
    }
}

#[test]
fn a_link_to_a_server_with_no_tls_leads_to_its_own_page() {
    let link =
        |server| Invitation::read(server, "ABCDEF").unwrap().through("https://a.org/").link();
    assert_eq!(link("192.168.1.5:8080"), "http://192.168.1.5:8080/?room=ABCDEF");
    assert_eq!(link("b.org"), "https://a.org/?room=ABCDEF&server=https://b.org/");
    assert_eq!(link("a.org"), "https://a.org/?room=ABCDEF");
}

#[test]
fn an_address_is_read_as_people_type_it() {
    for (text, address) in [
        (" Snake.Example.org ", "https://snake.example.org/"),
        ("wss://a.org:444/snake", "https://a.org:444/snake/"),
        ("192.168.1.5:8080", "http://192.168.1.5:8080/"),
        ("[::1]:80", "http://[::1]:80/"),
        ("HTTP://a.org/index.html?room=ABCDEF", "http://a.org/"),
    ] {
        assert_eq!(text.parse::<ServerAddress>().unwrap().to_string(), address);
    }
    for text in ["", "two words", "a.org:port", "me@a.org", "javascript://a.org", &"a".repeat(300)]
    {
        assert!(text.parse::<ServerAddress>().is_err(), "{text}");
    }
}

#[test]
fn a_sites_file_names_its_server() {
    let read = |bytes: &[u8]| {
        let server = ServerAddress::from_file(bytes, "https://a.org/snake/index.html");
        server.map(|server| server.map(|server| server.to_string())).ok()
    };
    assert_eq!(read(include_bytes!("../../web/server.txt")), Some(None));
    assert_eq!(read(b".\n"), Some(Some("https://a.org/snake/".into())));
    assert_eq!(read(b"\xef\xbb\xbf# Ours\r\n\r\n B.org \r\n"), Some(Some("https://b.org/".into())));
    assert_eq!(read(b"ask the teacher"), None);
}
