//! The playtest's requests. Each run has a thread of its own, which ends when the run is forgotten.

mod frame;
mod run;
mod scenario;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use axum::extract::State;
use axum::routing::post;
use axum::{Extension, Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use sneakpath::Level;
use sneakpath::bulk::decode_text;
use sneakpath_analysis::Error;
use tokio::sync::{Mutex, mpsc, oneshot};

use self::run::{Input, Run};
use super::draft::{Draft, problem};
use super::opening::name_of;
use super::{Desk, Source, stored};

/// Beyond this many, the run that has been left alone for longest is forgotten.
const MOST_RUNS: usize = 8;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ask {
    Step(Input),
    Scenario,
}

#[derive(Deserialize)]
struct Question {
    run: u64,
    ask: Ask,
}

type Line = mpsc::Sender<(Ask, oneshot::Sender<Value>)>;

#[derive(Default)]
struct Runs {
    begun: u64,
    /// The one used last is last.
    kept: VecDeque<(u64, Line)>,
}

impl Runs {
    fn add(&mut self, line: Line) -> u64 {
        self.begun += 1;
        self.kept.push_back((self.begun, line));
        self.kept.drain(..self.kept.len().saturating_sub(MOST_RUNS));
        self.begun
    }

    fn find(&mut self, run: u64) -> Option<Line> {
        let found = self.kept.remove(self.kept.iter().position(|kept| kept.0 == run)?)?;
        self.kept.push_back(found.clone());
        Some(found.1)
    }
}

pub(super) fn routes() -> Router<Arc<Desk>> {
    Router::new()
        .route("/api/play/start", post(start))
        .route("/api/play/run", post(ask))
        .layer(Extension(Arc::new(Mutex::new(Runs::default()))))
}

async fn start(
    State(desk): State<Arc<Desk>>,
    Extension(runs): Extension<Arc<Mutex<Runs>>>,
    Json(draft): Json<Draft>,
) -> Json<Value> {
    let (line, mut asked): (Line, _) = mpsc::channel(1);
    let (reply, opening) = oneshot::channel();
    // If there is no thread to be had, the reply is dropped, which is reported below.
    let _ = std::thread::Builder::new().name("playtest".to_owned()).spawn(move || {
        let outset = draft.settings.outset();
        let levels = desk.level(&draft).and_then(|written| Ok((written.begun(&outset)?, written)));
        let (level, written) = match levels {
            Ok(levels) => levels,
            Err(error) => return drop(reply.send(refusal(error.into()))),
        };
        let mut run = match Run::new(&level) {
            Ok(run) => run,
            Err(error) => return drop(reply.send(refusal(error))),
        };
        drop(reply.send(run.opening()));
        while let Some((ask, reply)) = asked.blocking_recv() {
            drop(reply.send(match ask {
                Ask::Step(input) => run.step(&input).unwrap_or_else(refusal),
                Ask::Scenario => {
                    let (file, is_saved) = desk.file_of(&written);
                    let text =
                        scenario::write(&level, &outset, &run.live, file.as_deref().unwrap_or("level.toml"));
                    json!({ "text": text, "file": file, "is_saved": is_saved })
                }
            }));
        }
    });
    let mut opening = opening.await.unwrap_or_else(|_| fault("the run could not begin", "try again"));
    if opening.get("problem").is_none() {
        opening["run"] = runs.lock().await.add(line).into();
    }
    Json(opening)
}

async fn ask(Extension(runs): Extension<Arc<Mutex<Runs>>>, Json(question): Json<Question>) -> Json<Value> {
    let (line, (reply, answer)) = (runs.lock().await.find(question.run), oneshot::channel());
    let answer = async {
        line?.send((question.ask, reply)).await.ok()?;
        answer.await.ok()
    };
    let gone =
        || fault(&format!("this run is not among the {MOST_RUNS} that the program keeps"), "start again");
    Json(answer.await.unwrap_or_else(gone))
}

fn refusal(error: Error) -> Value {
    match error {
        Error::File(error) => json!({ "problem": problem(&error) }),
        Error::Refused { message, fix, .. } => fault(&message, &fix),
        other => fault(&other.to_string(), "start again"),
    }
}

fn fault(message: &str, fix: &str) -> Value {
    json!({ "problem": problem(&sneakpath::Error::new(message, fix)) })
}

impl Desk {
    /// The name of the level's file if it has one, and whether that holds `level` now.
    fn file_of(&self, level: &Level) -> (Option<String>, bool) {
        match &*self.source() {
            Source::Nothing => (None, false),
            Source::Map(file, _) => (Some(name_of(file)), true),
            Source::Level(file) => {
                let text = stored::read(file).ok().flatten().and_then(|bytes| decode_text(bytes).ok());
                let saved = text.and_then(|text| self.checked(&text).ok());
                (Some(name_of(file)), saved.is_some_and(|saved| saved.def() == level.def()))
            }
        }
    }
}
