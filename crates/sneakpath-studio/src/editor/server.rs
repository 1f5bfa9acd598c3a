//! Listening on a port, and which address leads to what.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::ops::Range;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Json, Router, middleware};
use serde_json::{Value, json};

use super::gate::{self, Gate};
use super::{Desk, analysing, inspecting, opening, play, saving, stored, watch};
use crate::web;

/// Below those that systems hand out by themselves, and above those that browsers refuse.
const PORTS: Range<u32> = 20_000..32_000;
const MOST_TRIES: u32 = 100;

/// Begins to serve in the current runtime, and gives the address.
pub(super) fn listen(desk: &Arc<Desk>, port: Option<u16>) -> io::Result<String> {
    let listener =
        port.map_or_else(|| usual_listener(desk), |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)))?;
    let address = listener.local_addr()?;
    listener.set_nonblocking(true)?;
    let listener =
        tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
    tokio::spawn(axum::serve(listener, router(desk, address.port())).into_future());
    Ok(format!("http://{address}/{}/", desk.token))
}

/// A browser keeps drafts by port, so a level must get the same one each time, and in every release.
fn usual_ports(level: &OsStr) -> impl Iterator<Item = u32> + use<> {
    let count = PORTS.end - PORTS.start;
    let first = stored::checksum(level.as_encoded_bytes()) % count;
    (first..first + MOST_TRIES).map(move |step| PORTS.start + step % count)
}

fn usual_listener(desk: &Desk) -> io::Result<TcpListener> {
    let mut refusal = ErrorKind::AddrInUse.into();
    for port in usual_ports(desk.key().as_os_str()) {
        match TcpListener::bind((Ipv4Addr::LOCALHOST, port as u16)) {
            Ok(listener) => return Ok(listener),
            Err(error) => refusal = error,
        }
    }
    Err(refusal)
}

fn router(desk: &Arc<Desk>, port: u16) -> Router {
    let page = web::page(
        "<link rel=\"stylesheet\" href=\"style.css\">\n<script type=\"module\" src=\"web/editor/main.js\"></script>",
    );
    let style =
        async || ([(header::CONTENT_TYPE, "text/css; charset=utf-8")], web::style(&["viewer", "editor"]));
    let routes = Router::new()
        .route("/style.css", get(style))
        .route("/web/{*path}", get(asset))
        .merge(opening::routes())
        .merge(saving::routes())
        .merge(watch::routes())
        .merge(analysing::routes())
        .merge(inspecting::routes())
        .merge(play::routes());
    let gate = Arc::new(Gate { token: desk.token.clone(), port });
    let app = Router::new()
        .route(&format!("/{}/", desk.token), get(Html(page)))
        .nest(&format!("/{}", desk.token), routes)
        .layer(DefaultBodyLimit::max(gate::MOST_BYTES))
        .with_state(Arc::clone(desk));
    // Outside the routing, which would compare the token in a time that depends on it.
    Router::new().fallback_service(app).layer(middleware::from_fn_with_state(gate, gate::keep))
}

async fn asset(Path(path): Path<String>) -> Response {
    let kind = if path.ends_with(".json") { "application/json" } else { "text/javascript" };
    match web::file(&path) {
        Some(bytes) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// Does a job off the server's own thread. If it panics, the answer says so.
pub(super) async fn answer(job: impl FnOnce() -> Value + Send + 'static) -> Json<Value> {
    let fault = |_| {
        let fix = "try again, and report it with what the terminal shows";
        json!({ "problem": { "message": "Sneakpath met a fault of its own", "fix": fix, "path": "" } })
    };
    Json(tokio::task::spawn_blocking(job).await.unwrap_or_else(fault))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_has_the_port_under_which_its_drafts_were_kept() {
        // The CRC-32 of the path is 3,187,798,318, which leaves 10,318 over 12,000.
        assert_eq!(usual_ports(OsStr::new("/levels/hall.toml")).next(), Some(30_318));
    }
}
