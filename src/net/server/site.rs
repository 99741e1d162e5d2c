//! The web build's files.

use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use std::path::{Path, PathBuf};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

const NO_SITE: &str =
    "This Blocksnake server has rooms, but no web build. Paste the link into the desktop game.\n";

pub fn routes(site: Option<PathBuf>) -> Router {
    let Some(site) = site.and_then(|site| site.canonicalize().ok()) else {
        return Router::new().fallback(async || (StatusCode::NOT_FOUND, NO_SITE));
    };
    Router::new()
        .fallback_service(ServeDir::new(&site).precompressed_br().precompressed_gzip())
        // For what the build has not compressed. Rooms share these threads, so it is the quickest.
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .layer(middleware::from_fn_with_state(site, keep_inside))
}

/// `ServeDir` refuses `..`, but follows a link wherever it leads.
async fn keep_inside(State(site): State<PathBuf>, request: Request, next: Next) -> Response {
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    let path = format!("{}{path}", site.display());
    let files = ["", "/index.html"]
        .map(|page| ["", ".br", ".gz"].map(|ending| format!("{path}{page}{ending}")));
    let mut real =
        files.as_flattened().iter().filter_map(|file| Path::new(file).canonicalize().ok());
    if real.any(|file| !file.starts_with(&site)) {
        StatusCode::NOT_FOUND.into_response()
    } else {
        next.run(request).await
    }
}

/// The folder that `BLOCKSNAKE_WEB` names, or else the one that a package has beside the program.
pub fn find_the_site() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let packaged = ["site", "../share/blocksnake/site", "../Resources/site"]
        .map(|path| program.with_file_name(path));
    let built = std::env::var_os("BLOCKSNAKE_WEB").map(PathBuf::from);
    built.into_iter().chain(packaged).find(|site| site.join("index.html").is_file())
}
