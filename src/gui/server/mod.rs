//! The server of `froglet gui`: it hands out the page, answers its calls, keeps its games and runs its engines.

mod bot;
mod guard;
mod relay;
mod stop_on_drop;
mod store;

use std::fmt::Display;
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
use tokio::task;

use self::guard::Guard;
use self::relay::Engines;
use self::stop_on_drop::StopOnDrop;
use self::store::MAX_FILE_BYTES;
pub(crate) use self::store::Store;
use super::calls::{self, Call};
use super::document::Launch;
use crate::play::EngineCommand;

const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// JSON may spell each byte of a file with six.
const MAX_CALL_BYTES: usize = 6 * MAX_FILE_BYTES;
/// Calls search, and so need the stack of a main thread.
const STACK_BYTES: usize = 8 << 20;
const STOP_POLL: Duration = Duration::from_millis(50);

type Answer = Result<String, (StatusCode, String)>;

pub(crate) struct Server {
    listener: TcpListener,
    guard: Arc<Guard>,
}

impl Server {
    /// Listens on loopback. Port 0 is any free one.
    pub(crate) fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let guard = Arc::new(Guard::new(listener.local_addr()?.port()));
        Ok(Self { listener, guard })
    }

    /// The page's address, token included.
    pub(crate) fn address(&self) -> String {
        self.guard.address()
    }

    /// An address that leads to the page once, and so can be passed where others may see it.
    pub(crate) fn one_time_address(&self) -> String {
        self.guard.one_time_address()
    }

    /// Serves until `stop` is raised. When it returns, every engine has ended.
    pub(crate) fn run(
        self,
        launch: &Launch,
        engine: Option<EngineCommand>,
        store: Store,
        stop: &AtomicBool,
    ) -> io::Result<()> {
        let mut page = Vec::new();
        launch.write_page(&mut page)?;
        let own = EngineCommand::this_program()?;
        let chosen = Engines::new(engine.unwrap_or_else(|| own.clone()));
        let routes = routes(page.into(), Engines::new(own), chosen, store)
            .layer(middleware::from_fn_with_state(self.guard, guard::admit));
        // Dropping the runtime drops each connection, and with it its engine.
        let runtime = tokio::runtime::Builder::new_current_thread()
            .thread_stack_size(STACK_BYTES)
            .enable_all()
            .build()?;
        runtime.block_on(async {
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

/// `own` runs this program, and `chosen` the engine of the command line.
fn routes(page: Bytes, own: Engines, chosen: Engines, store: Store) -> Router {
    let own = Arc::new(own);
    let chosen = Arc::new(chosen);
    let store = Arc::new(store);
    let search = async move |upgrade: WebSocketUpgrade| {
        bounded(upgrade).on_upgrade(async move |socket| own.serve(socket).await)
    };
    let play = async move |upgrade: WebSocketUpgrade| {
        bounded(upgrade).on_upgrade(async move |socket| bot::serve(&chosen, socket).await)
    };
    let call = async |body: Bytes| {
        in_background(move |stop| Ok(serde_json::from_slice::<Call>(&body)?.answer(stop)?.to_string())).await
    };
    let keep = async move |body: Bytes| {
        in_background(move |_| Ok(store.answer(serde_json::from_slice(&body)?)?.to_string())).await
    };
    Router::new()
        .route("/", get(Html(page)))
        .route("/call", post(call))
        .route("/store", post(keep))
        .route("/froglet", get(search))
        .route("/bot", get(play))
        .layer(DefaultBodyLimit::max(MAX_CALL_BYTES))
}

fn bounded(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES)
}

/// Works on another thread, so that no other request waits, and only for as long as the client does.
async fn in_background(work: impl FnOnce(&AtomicBool) -> calls::Result<String> + Send + 'static) -> Answer {
    let refusal = |cause: &dyn Display| (StatusCode::UNPROCESSABLE_ENTITY, cause.to_string());
    let stop_on_drop = StopOnDrop::default();
    let stop = Arc::clone(&stop_on_drop.0);
    let answer = task::spawn_blocking(move || work(&stop).map_err(|cause| refusal(&cause))).await;
    answer.unwrap_or_else(|cause| Err((StatusCode::INTERNAL_SERVER_ERROR, cause.to_string())))
}

async fn raised(stop: &AtomicBool) {
    while !stop.load(Ordering::Relaxed) {
        tokio::time::sleep(STOP_POLL).await;
    }
}
