//! The live editor's server.

mod analysing;
pub(crate) mod document;
mod draft;
mod inspecting;
mod play;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::json;

use crate::web;

/// What every request may use.
pub(crate) struct Desk {
    file: PathBuf,
}

/// Serves the editor for `file` until the program ends, and tells `ready` its address.
pub fn serve(file: PathBuf, port: u16, ready: impl FnOnce(&str)) -> io::Result<()> {
    let page = web::page(
        "<link rel=\"stylesheet\" href=\"style.css\">\n<script type=\"module\" src=\"web/editor/main.js\"></script>",
    );
    let open = async |State(desk): State<Arc<Desk>>| {
        let base = std::fs::read_to_string(&desk.file).unwrap_or_default();
        Json(json!({ "level": document::read(&base).ok(), "base": base }))
    };
    let asset = async |Path(path): Path<String>| match web::file(&path) {
        Some(bytes) => {
            let kind = if path.ends_with(".json") { "application/json" } else { "text/javascript" };
            ([(header::CONTENT_TYPE, kind)], bytes).into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    };
    let routes = Router::new()
        .route(
            "/style.css",
            get(async || ([(header::CONTENT_TYPE, "text/css")], web::style(&["viewer", "editor"]))),
        )
        .route("/web/{*path}", get(asset))
        .route("/api/file", get(open))
        .merge(analysing::routes())
        .merge(inspecting::routes())
        .merge(play::routes());
    let app = Router::new()
        .route("/token/", get(Html(page)))
        .nest("/token", routes)
        .with_state(Arc::new(Desk { file }));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::bind(("127.0.0.1", port)).await?;
        ready(&format!("http://{}/token/", listener.local_addr()?));
        axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), app).await
    })
}
