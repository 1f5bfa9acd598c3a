use serde_json::json;

use super::Server;
use crate::sandbox::{HALL, Sandbox, assert_says};

#[test]
fn a_request_needs_the_token_the_host_and_the_origin() {
    let sandbox = Sandbox::with_level(HALL);
    let server = Server::start(&sandbox, "level.toml --port 0");
    let short = format!("/{}/", &server.token[1..]);
    for (path, headers, status) in [
        ("/TOKEN/", "Host: 127.0.0.1:PORT", 200),
        ("/TOKEN/api/file", "Host: localhost:PORT\nOrigin: http://localhost:PORT", 200),
        ("/", "Host: 127.0.0.1:PORT", 403),
        ("/api/file", "Host: 127.0.0.1:PORT", 403),
        ("/web/editor/main.js", "Host: 127.0.0.1:PORT", 403),
        ("/TOKEN0/", "Host: 127.0.0.1:PORT", 403),
        (&short, "Host: 127.0.0.1:PORT", 403),
        ("/TOKEN/", "Host: other.invalid:PORT", 403),
        ("/TOKEN/", "Host: 127.0.0.1", 403),
        ("/TOKEN/", "Accept: */*", 403),
        ("/TOKEN/api/file", "Host: 127.0.0.1:PORT\nOrigin: http://other.invalid", 403),
        ("/TOKEN/api/file", "Host: 127.0.0.1:PORT\nOrigin: null", 403),
        ("/TOKEN/web/../Cargo.toml", "Host: 127.0.0.1:PORT", 404),
        ("/TOKEN/web/%2e%2e%2fCargo.toml", "Host: 127.0.0.1:PORT", 404),
        ("/TOKEN/api/save", "Host: 127.0.0.1:PORT\nContent-Length: 268435457", 413),
    ] {
        let (found, response) = server.send(&format!("GET {path} HTTP/1.1\n{headers}"), "");
        assert_eq!(found, status, "{path} {headers}");
        assert_says(
            &response,
            &["default-src 'none'", "frame-ancestors 'none'", "no-referrer", "nosniff", "no-store"],
        );
    }
}

#[test]
fn a_level_keeps_its_port_and_never_its_token() {
    let sandbox = Sandbox::with_level(HALL);
    let (first, second) = (Server::start(&sandbox, "level.toml"), Server::start(&sandbox, "level.toml"));
    assert_ne!(first.port, second.port);
    let taken = sandbox.refuse(&format!("edit --no-open --port {}", first.port));
    assert_says(&taken, &["cannot listen on port", "another --port"]);
    let (port, token) = (first.port, first.token.clone());
    drop(first);
    let again = Server::start(&sandbox, "./level.toml");
    assert_eq!(again.port, port);
    assert_ne!(again.token, token);
}

#[test]
fn what_is_no_level_is_refused_at_the_terminal() {
    let sandbox = Sandbox::with_level(HALL);
    sandbox.write("tiles.tsx", "");
    for (arguments, said) in [
        (".", "not an ordinary file"),
        ("missing.tmx", "cannot read missing.tmx"),
        ("yard", "ends in .toml"),
        ("tiles.tsx", "a Tiled tileset"),
        ("level.toml --level a", "is a native level"),
        ("--mapping a.toml", "none was given"),
    ] {
        assert_says(&sandbox.refuse(&format!("edit --no-open {arguments}")), &[said]);
    }
}

#[cfg(unix)]
#[test]
fn a_draft_s_profiles_open_only_what_may_be_a_profile_file() {
    let sandbox = Sandbox::with_level(HALL);
    sandbox.write("diary.txt", "dear_diary = 1");
    std::os::unix::fs::symlink("diary.txt", sandbox.path("link.toml")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(sandbox.path("pipe.toml")).status().unwrap().success());
    let server = Server::start(&sandbox, "level.toml --port 0");
    let mut question = server.retitled("a");
    (question["time"], question["verdict_only"]) = (json!(0), json!(true));
    for (name, said) in
        [("diary.txt", "end in .toml"), ("link.toml", "end in .toml"), ("pipe.toml", "not an ordinary file")]
    {
        question["level"]["profiles"] = name.into();
        let answer = server.call("POST", "analyze", &question.to_string());
        assert_says(&answer, &[said, "\"path\":\"profiles\""]);
        assert!(!answer.contains("dear_diary"), "{answer}");
    }
}
