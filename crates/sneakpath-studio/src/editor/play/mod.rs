//! To be written.

use std::sync::Arc;

use axum::Router;

use super::Desk;

pub(super) fn routes() -> Router<Arc<Desk>> {
    Router::new()
}
