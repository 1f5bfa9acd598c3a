//! Analysing a draft in stages, and sending each part as a line of JSON as soon as it is ready.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use sneakpath::Level;
use sneakpath_analysis::{Error, Options, analyze_with};
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;

use super::Desk;
use super::draft::{Draft, problem};
use crate::Report;
use crate::scene::{self, Emit, Subject};

#[derive(Deserialize)]
struct Question {
    #[serde(flatten)]
    draft: Draft,
    /// The moment that is on the screen.
    time: f64,
    /// Whether to stop at the verdict, as more changes are on their way.
    verdict_only: bool,
}

pub(super) fn routes() -> Router<Arc<Desk>> {
    Router::new().route("/api/analyze", post(analyze))
}

/// The work stops when the browser drops the request.
async fn analyze(State(desk): State<Arc<Desk>>, Json(question): Json<Question>) -> impl IntoResponse {
    let (sender, receiver) = mpsc::unbounded_channel::<Result<String, Infallible>>();
    tokio::task::spawn_blocking(move || {
        let emit = &mut |part: &'static str, value: Value| {
            sender
                .send(Ok(format!("{{\"part\":\"{part}\",\"value\":{value}}}\n")))
                .map_err(|_| Error::Cancelled)
        };
        let progress: Report =
            &|_| if sender.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let level = desk.level(&question.draft).map_err(Error::File);
        let _ = match level.and_then(|level| stages(&level, &question, progress, emit)) {
            Ok(()) => emit("done", Value::Null),
            Err(Error::File(error)) => emit("problem", problem(&error)),
            Err(Error::Refused { message, fix, .. }) => {
                emit("problem", json!({ "message": message, "fix": fix, "path": "" }))
            }
            Err(_) => Ok(()),
        };
    });
    (
        [(header::CONTENT_TYPE, "application/x-ndjson")],
        Body::from_stream(UnboundedReceiverStream::new(receiver)),
    )
}

fn stages(written: &Level, question: &Question, progress: Report, emit: Emit) -> Result<(), Error> {
    let (settings, mut options) = (&question.draft.settings, Options::default());
    (options.strict, options.outset, options.avoid) =
        (settings.strict, settings.outset(), settings.avoid.clone());
    (options.cell, options.seed) = (settings.cell, settings.seed);
    options.routes = settings.routes.unwrap_or(options.routes);
    options.bots = settings.bots.unwrap_or(options.bots);
    scene::before_verdict(&written.begun(&options.outset)?, written.def().horizon, question.time, emit)?;
    emit("glanced", Value::Null)?;

    options.verdict_only = true;
    let analysis = &analyze_with(written, &options, progress)?;
    let level = &analysis.level(written)?;
    let subject = Subject { level, analysis, progress };
    scene::at_once(&subject, emit)?;
    if question.verdict_only {
        return Ok(());
    }
    scene::over_time(&subject, emit)?;

    options.verdict_only = false;
    let analysis = &analyze_with(written, &options, progress)?;
    let subject = Subject { level: &analysis.level(written)?, analysis, progress };
    scene::at_once(&subject, emit)?;
    scene::of_routes(&subject, emit)?;
    scene::of_rules(&Subject { level: written, ..subject }, emit)?;

    options.answers = true;
    let analysis = &analyze_with(written, &options, progress)?;
    scene::of_answers(&Subject { analysis, ..subject }, emit)
}
