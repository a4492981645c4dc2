//! Who may talk to the server: only the page that was opened from the printed address.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

/// The address holds the token, so it stays out of caches and other sites' logs; and no other site may frame
/// the page.
const RESPONSE_HEADERS: [(HeaderName, &str); 4] = [
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
];

/// Long enough for a slow browser to start.
const TICKET_LIFE: Duration = Duration::from_secs(120);

pub(super) struct Guard {
    port: u16,
    token: u128,
    /// Stands for the token on the browser's command line, which other users can read. It works once.
    ticket: u128,
    is_ticket_valid: AtomicBool,
    started: Instant,
}

enum Pass {
    Token,
    Ticket,
}

impl Guard {
    pub(super) fn new(port: u16) -> Self {
        Self {
            port,
            token: rand::random(),
            ticket: rand::random(),
            is_ticket_valid: AtomicBool::new(true),
            started: Instant::now(),
        }
    }

    pub(super) fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={:032x}", self.port, self.token)
    }

    pub(super) fn one_time_address(&self) -> String {
        format!("http://127.0.0.1:{}/?ticket={:032x}", self.port, self.ticket)
    }

    fn check(&self, request: &Request) -> Result<Pass, &'static str> {
        let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        // Any other name may be a site that has pointed itself at this machine.
        let host =
            header(header::HOST).filter(|host| self.is_own(host)).ok_or("the Host is not this server")?;
        if header(header::ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Err("the Origin is not this server's page");
        }
        if secret(request, "token=") == Some(self.token) {
            return Ok(Pass::Token);
        }
        if secret(request, "ticket=") == Some(self.ticket) && self.use_ticket() {
            return Ok(Pass::Ticket);
        }
        Err("the token is missing or wrong; open the whole address that froglet gui printed")
    }

    fn use_ticket(&self) -> bool {
        self.started.elapsed() < TICKET_LIFE && self.is_ticket_valid.swap(false, Ordering::Relaxed)
    }

    fn is_own(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port.parse() == Ok(self.port)
    }
}

/// A field of the query as one number, so that the time taken to compare it says nothing of how much was right.
fn secret(request: &Request, prefix: &str) -> Option<u128> {
    let mut fields = request.uri().query()?.split('&');
    let digits = fields.find_map(|field| field.strip_prefix(prefix)).filter(|digits| digits.len() == 32)?;
    u128::from_str_radix(digits, 16).ok()
}

/// Stands before every route, and before the answer to an unknown one.
pub(super) async fn admit(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let mut response = match guard.check(&request) {
        Ok(Pass::Token) => next.run(request).await,
        Ok(Pass::Ticket) => Redirect::to(&guard.address()).into_response(),
        Err(cause) => (StatusCode::FORBIDDEN, format!("Refused: {cause}.\n")).into_response(),
    };
    response
        .headers_mut()
        .extend(RESPONSE_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
