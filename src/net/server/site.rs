//! The web build's files.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use percent_encoding::percent_decode_str;
use tokio::sync::OnceCell;
use tower_http::services::ServeDir;

const NO_SITE: &str =
    "This Blocksnake server has rooms, but no web build. Paste the link into the desktop game.\n";
/// The endings of the files that are worth compressing.
const COMPRESSIBLE: [&str; 6] = ["html", "js", "wasm", "txt", "json", "webmanifest"];

/// A file's path, the time when it was written, and its length.
type Edition = (PathBuf, SystemTime, u64);

struct Site {
    folder: PathBuf,
    /// The gzip of each file that the build has not compressed, made when it is first asked for.
    compressed: Mutex<HashMap<Edition, Arc<OnceCell<Bytes>>>>,
}

pub fn routes(folder: Option<PathBuf>) -> Router {
    let Some(folder) = folder else {
        return Router::new().fallback(async || (StatusCode::NOT_FOUND, NO_SITE));
    };
    let files = ServeDir::new(&folder).precompressed_br().precompressed_gzip();
    let site = Arc::new(Site { folder, compressed: Mutex::default() });
    Router::new().fallback_service(files).layer(middleware::from_fn_with_state(site, serve_file))
}

async fn serve_file(State(site): State<Arc<Site>>, mut request: Request, next: Next) -> Response {
    let path = request.uri().path().to_owned();
    let searcher = site.clone();
    // A slow disk must not hold up the rooms that share this thread.
    let Ok(Some(file)) = tokio::task::spawn_blocking(move || searcher.locate(&path)).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    if file.ends_with("index.html") {
        // The page names the release's folder, and a site may be replaced by an older one.
        request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    }
    let wants_gzip = request.method() == Method::GET
        && accepts_gzip(request.headers())
        && file.extension().is_some_and(|ending| COMPRESSIBLE.iter().any(|known| ending == *known));
    let mut response = next.run(request).await;
    if wants_gzip
        && response.status() == StatusCode::OK
        && !response.headers().contains_key(header::CONTENT_ENCODING)
        && let Ok(bytes) = site.gzip(file).await
    {
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        headers.insert(header::CONTENT_LENGTH, bytes.len().into());
        headers.remove(header::ACCEPT_RANGES);
        *response.body_mut() = Body::from(bytes);
    }
    let headers = response.headers_mut();
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|encoding| {
        let (name, weight) = encoding.split_once(';').unwrap_or((encoding, "q=1"));
        name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn edition_of(file: &Path) -> io::Result<Edition> {
    let metadata = file.metadata()?;
    Ok((file.to_owned(), metadata.modified()?, metadata.len()))
}

impl Site {
    /// The file that a request's path names, if there is one inside the site. `ServeDir` would
    /// follow a symbolic link wherever it leads.
    fn locate(&self, path: &str) -> Option<PathBuf> {
        // The folder may itself be a link, which a host points at each new release.
        let folder = self.folder.canonicalize().ok()?;
        let path = percent_decode_str(path).decode_utf8().ok()?;
        let mut file = folder.clone();
        for component in Path::new(path.trim_start_matches('/')).components() {
            let Component::Normal(name) = component else { return None };
            file.push(name);
        }
        if file.is_dir() {
            file.push("index.html");
        }
        // Any of these might be served, and a package has only a compressed one.
        let forms =
            [file.clone(), file.with_added_extension("br"), file.with_added_extension("gz")];
        let found: Vec<_> = forms.iter().filter_map(|form| form.canonicalize().ok()).collect();
        let is_inside = !found.is_empty() && found.iter().all(|real| real.starts_with(&folder));
        is_inside.then_some(file)
    }

    /// The work is done on a thread that no room uses, and those who ask meanwhile wait for it.
    async fn gzip(&self, file: PathBuf) -> io::Result<Bytes> {
        let cell = self.cell_for(edition_of(&file)?);
        let compress = move || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&std::fs::read(file)?)?;
            encoder.finish().map(Bytes::from)
        };
        // A task of its own finishes even if this client hangs up, so no client can make it start again.
        let task = tokio::spawn(async move {
            let bytes =
                cell.get_or_try_init(async || tokio::task::spawn_blocking(compress).await?);
            bytes.await.cloned()
        });
        task.await?
    }

    fn cell_for(&self, edition: Edition) -> Arc<OnceCell<Bytes>> {
        let mut compressed = self.compressed.lock().unwrap_or_else(PoisonError::into_inner);
        if !compressed.contains_key(&edition) {
            compressed.retain(|known, _| edition_of(&known.0).is_ok_and(|now| now == *known));
        }
        compressed.entry(edition).or_default().clone()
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
