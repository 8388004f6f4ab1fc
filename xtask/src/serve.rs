//! Serves a folder of static files on loopback, with no special headers.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))?;
    println!("http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let name = match request.url().split('?').next().unwrap_or_default().trim_matches('/') {
            "" => "index.html",
            name => name,
        };
        let path = folder.join(name).canonicalize().unwrap_or_default();
        let is_inside = path.is_file() && path.starts_with(folder.canonicalize()?);
        let kind = mime_guess::from_path(&path).first_or_octet_stream();
        let kind =
            Header::from_bytes("Content-Type", kind.as_ref()).expect("a media type is ASCII");
        // It fails only if the browser has gone.
        let _ = match is_inside {
            true => request.respond(Response::from_file(File::open(path)?).with_header(kind)),
            false => request.respond(Response::empty(404)),
        };
    }
    Ok(())
}
