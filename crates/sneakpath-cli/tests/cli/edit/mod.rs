//! The editor's server, spoken to in plain HTTP.

mod refusals;
mod saving;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// It is stopped when dropped.
struct Server {
    child: Child,
    port: u16,
    token: String,
}

impl Server {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let command = &mut sandbox.command(&format!("edit --no-open {arguments}"));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (port, token) = line.split_once("http://127.0.0.1:").unwrap().1.split_once('/').unwrap();
        Self { child, port: port.parse().unwrap(), token: token.trim_end_matches('/').to_owned() }
    }

    /// The status, and the whole response. `head` has `PORT` and `TOKEN` in place of this server's.
    fn send(&self, head: &str, body: &str) -> (u16, String) {
        let head = head.replace("PORT", &self.port.to_string()).replace("TOKEN", &self.token);
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        let request = format!("{}\r\nConnection: close\r\n\r\n{body}", head.replace('\n', "\r\n"));
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response)
    }

    #[track_caller]
    fn call(&self, method: &str, name: &str, body: &str) -> String {
        let head = format!(
            "{method} /TOKEN/api/{name} HTTP/1.0\nHost: 127.0.0.1:PORT\nContent-Type: application/json\n\
             Content-Length: {}",
            body.len()
        );
        let (status, response) = self.send(&head, body);
        assert_eq!(status, 200, "{response}");
        response.split_once("\r\n\r\n").unwrap().1.to_owned()
    }

    fn get(&self, name: &str) -> Value {
        serde_json::from_str(&self.call("GET", name, "")).unwrap()
    }

    fn save(&self, draft: &Value) -> Value {
        serde_json::from_str(&self.call("POST", "save", &draft.to_string())).unwrap()
    }

    /// The file as it is now, with a new title, as a request to save it.
    fn retitled(&self, title: &str) -> Value {
        let mut file = self.get("file");
        file["level"]["name"] = title.into();
        json!({ "base": file["base"], "level": file["level"], "revision": file["revision"] })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
