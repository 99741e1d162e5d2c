//! The web build's files.

use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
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
        // Compresses what the build has not, at the fastest level, since rooms share these threads.
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .layer(middleware::from_fn_with_state(site, keep_inside))
}

/// `ServeDir` refuses `..`, but follows a symbolic link wherever it leads. This refuses one that
/// leaves the site.
async fn keep_inside(State(site): State<PathBuf>, request: Request, next: Next) -> Response {
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    let path = format!("{}{path}", site.display());
    // Any of these files might be served for the path.
    for page in ["", "/index.html"] {
        for ending in ["", ".br", ".gz"] {
            let file = format!("{path}{page}{ending}");
            if Path::new(&file).canonicalize().is_ok_and(|real| !real.starts_with(&site)) {
                return StatusCode::NOT_FOUND.into_response();
            }
        }
    }
    next.run(request).await
}

/// The folder that `BLOCKSNAKE_WEB` names, or else the one that a package has beside the program.
pub fn find_the_site() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let packaged = ["site", "../share/blocksnake/site", "../Resources/site"]
        .map(|path| program.with_file_name(path));
    let built = std::env::var_os("BLOCKSNAKE_WEB").map(PathBuf::from);
    built.into_iter().chain(packaged).find(|site| site.join("index.html").is_file())
}
