//! The board in the browser: a server that hands out one page, relays its protocol lines to engine processes
//! and converts records for it. `page/` is the page's source.

mod games;
mod guard;
mod relay;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Html;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use serde_json::json;

pub(crate) use self::games::Listing;
use self::guard::Guard;
use self::relay::Engines;
use crate::game::Rules;
use crate::play::EngineCommand;
use crate::render::{Catalogue, Document};

const MAX_MESSAGE_BYTES: usize = 64 << 10;
const MAX_FILE_BYTES: usize = 16 << 20;
const STOP_POLL: Duration = Duration::from_millis(50);

const PAGE: Document = Document {
    style: include_str!("page/page.css"),
    body: include_str!("page/body.html"),
    solves_puzzles: false,
    modules: &[
        include_str!("page/server.js"),
        include_str!("page/engine.js"),
        include_str!("page/referee.js"),
        include_str!("page/thinker.js"),
        include_str!("page/traffic.js"),
        include_str!("page/engines.js"),
        include_str!("page/game.js"),
        include_str!("page/players.js"),
        include_str!("page/moves.js"),
        include_str!("page/graph.js"),
        include_str!("page/analysis.js"),
        include_str!("page/display.js"),
        include_str!("page/table.js"),
        include_str!("page/newgame.js"),
        include_str!("page/setup.js"),
        include_str!("page/files.js"),
        include_str!("page/main.js"),
    ],
    // Some browsers do not count a WebSocket as 'self'.
    connects_to: "'self' ws://127.0.0.1:* ws://localhost:*",
};

pub(crate) struct Server {
    listener: TcpListener,
    guard: Guard,
}

impl Server {
    /// Listens on loopback. Port 0 is any free one.
    pub(crate) fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { guard: Guard::new(listener.local_addr()?.port()), listener })
    }

    /// The page's address, token included.
    pub(crate) fn address(&self) -> String {
        self.guard.address()
    }

    /// Serves until `stop` is raised. When it returns, every engine has ended.
    pub(crate) fn run(
        self,
        engine: EngineCommand,
        rules: Rules,
        listing: &Listing,
        stop: &AtomicBool,
    ) -> io::Result<()> {
        let mut page = Vec::new();
        PAGE.write(
            &mut page,
            "Froglet",
            &Catalogue::default(),
            &json!({ "rules": rules.to_string(), "listing": listing }),
        )?;
        let routes = routes(page.into(), Engines::new(engine), rules)
            .layer(middleware::from_fn_with_state(self.guard, guard::admit));
        // Dropping the runtime drops each connection, and with it its engine.
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            // Replies are small and come in bursts, which must not wait for each other's acknowledgement.
            let listener = tokio::net::TcpListener::from_std(self.listener)?
                .tap_io(|stream| drop(stream.set_nodelay(true)));
            tokio::select! {
                ended = axum::serve(listener, routes) => ended,
                () = raised(stop) => Ok(()),
            }
        })
    }
}

fn routes(page: Bytes, engines: Engines, rules: Rules) -> Router {
    let engines = Arc::new(engines);
    let connect = async move |upgrade: WebSocketUpgrade| {
        let bounded = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
        bounded.on_upgrade(async move |socket| engines.serve(socket).await)
    };
    let refusal = |cause: String| (StatusCode::UNPROCESSABLE_ENTITY, cause);
    Router::new()
        .route("/", get(Html(page)))
        .route("/engine", get(connect))
        .route("/open", post(async move |file: Bytes| games::open(&file, rules).map_err(refusal)))
        .route(
            "/save",
            post(async move |game: Bytes| games::save(&game).map_err(|cause| refusal(cause.to_string()))),
        )
        .layer(DefaultBodyLimit::max(MAX_FILE_BYTES))
}

async fn raised(stop: &AtomicBool) {
    while !stop.load(Ordering::Relaxed) {
        tokio::time::sleep(STOP_POLL).await;
    }
}
