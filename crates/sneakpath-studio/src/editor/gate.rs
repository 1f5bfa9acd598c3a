//! Who may ask. Any page in the browser and any user of the machine can reach a loopback port.

use std::io;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

/// A request holds a level twice, as text and as a tree, and either may be larger than the file's 64 MB.
pub(super) const MOST_BYTES: usize = 256 << 20;

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data: blob:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
    ("x-frame-options", "DENY"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub(super) struct Gate {
    pub token: String,
    pub port: u16,
}

/// 128 random bits.
pub(super) fn token() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

pub(super) async fn keep(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let mut response = match gate.refusal(&request) {
        Some(refusal) => refusal.into_response(),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

impl Gate {
    fn refusal(&self, request: &Request) -> Option<(StatusCode, &'static str)> {
        let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).unwrap_or_default();
        // A browser leaves out port 80.
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let token = request.uri().path().split('/').nth(1).unwrap_or_default();
        let length = text(header::CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok());
        if !["127.0.0.1", "localhost"].contains(&name) || port.parse() != Ok(self.port) {
            Some((
                StatusCode::FORBIDDEN,
                "The editor answers only at the address that `sneakpath edit` printed.",
            ))
        } else if text(header::ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            Some((StatusCode::FORBIDDEN, "The editor answers only its own page."))
        } else if !bool::from(token.as_bytes().ct_eq(self.token.as_bytes())) {
            let said = "This address is out of date or cut short. Open the one that `sneakpath edit` printed when \
                        it last started. Any unsaved edits will be there.";
            Some((StatusCode::FORBIDDEN, said))
        } else if length.is_some_and(|length| length > MOST_BYTES as u64) {
            Some((StatusCode::PAYLOAD_TOO_LARGE, "The request is larger than the limit of 256 MB."))
        } else {
            None
        }
    }
}
