//! Who may talk to the server: only the page that was opened from the printed address.

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// The address holds the token, so it stays out of caches and other sites' logs; and no other site may frame
/// the page.
const RESPONSE_HEADERS: [(HeaderName, &str); 4] = [
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
];

#[derive(Clone, Copy)]
pub(super) struct Guard {
    port: u16,
    token: u128,
}

impl Guard {
    pub(super) fn new(port: u16) -> Self {
        Self { port, token: rand::random() }
    }

    pub(super) fn address(self) -> String {
        format!("http://127.0.0.1:{}/?token={:032x}", self.port, self.token)
    }

    fn check(self, request: &Request) -> Result<(), &'static str> {
        let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        // Any other name may be a site that has pointed itself at this machine.
        let host =
            header(header::HOST).filter(|host| self.is_own(host)).ok_or("the Host is not this server")?;
        if header(header::ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Err("the Origin is not this server's page");
        }
        let mut fields = request.uri().query().unwrap_or_default().split('&');
        let token = fields.find_map(|field| field.strip_prefix("token=")).filter(|token| token.len() == 32);
        // Compared as one number, so that the time taken says nothing of how much was right.
        if token.and_then(|token| u128::from_str_radix(token, 16).ok()) != Some(self.token) {
            return Err("the token is missing or wrong; open the whole address that froglet gui printed");
        }
        Ok(())
    }

    fn is_own(self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port.parse() == Ok(self.port)
    }
}

/// Stands before every route, and before the answer to an unknown one.
pub(super) async fn admit(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let mut response = match guard.check(&request) {
        Ok(()) => next.run(request).await,
        Err(cause) => (StatusCode::FORBIDDEN, format!("Refused: {cause}.\n")).into_response(),
    };
    response
        .headers_mut()
        .extend(RESPONSE_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
