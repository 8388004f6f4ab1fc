//! The server under load, and sockets to it.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;

use anyhow::Context;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::program::{Process, Program};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Server {
    process: Process,
    program: Program,
    address: SocketAddr,
    flags: &'static str,
    /// The owner's token.
    pub owner: String,
}

impl Server {
    pub fn start(program: Program, flags: &'static str) -> anyhow::Result<Server> {
        Server::start_on(program, flags, 0)
    }

    pub fn kill_and_restart(self) -> anyhow::Result<Server> {
        drop(self.process);
        Server::start_on(self.program, self.flags, self.address.port())
    }

    fn start_on(program: Program, flags: &'static str, port: u16) -> anyhow::Result<Server> {
        let mut process = program.start(format!("serve --port {port} {flags}").trim())?;
        let mut url = String::new();
        BufReader::new(process.0.stdout.as_mut().context("no pipe")?).read_line(&mut url)?;
        let parts = url.trim().strip_prefix("http://").and_then(|rest| rest.split_once("/?token="));
        let (address, owner) = parts.context("the server printed no address")?;
        Ok(Server { process, program, flags, address: address.parse()?, owner: owner.to_owned() })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Posts a body as the person with this token, and returns where that leads, if anywhere.
    pub fn post(&self, path: &str, token: &str, body: &[u8]) -> anyhow::Result<String> {
        let request = ureq::post(format!("http://{}{path}", self.address));
        let request = request.config().max_redirects(0).build();
        let request = request.header("Authorization", format!("Bearer {token}"));
        let mut response = request.content_type("application/x-www-form-urlencoded").send(body)?;
        response.body_mut().read_to_vec()?;
        Ok(response.headers().get("location").map_or(Ok(""), |it| it.to_str())?.to_owned())
    }

    /// Names the person with this token, who thus becomes a member.
    pub fn join(&self, token: &str, name: &str) -> anyhow::Result<()> {
        self.post("/profile", token, format!("name={name}").as_bytes()).map(drop)
    }

    pub fn get_json(&self, path: &str, token: &str) -> anyhow::Result<serde_json::Value> {
        let request = ureq::get(format!("http://{}{path}", self.address))
            .header("Accept", "application/json");
        let mut response = request.header("Authorization", format!("Bearer {token}")).call()?;
        Ok(serde_json::from_slice(&response.body_mut().read_to_vec()?)?)
    }

    pub fn peak_megabytes(&self) -> Option<u64> {
        self.process.peak_megabytes()
    }
}

pub async fn connect(server: SocketAddr, path: &str, token: &str) -> anyhow::Result<Socket> {
    let request = ClientRequestBuilder::new(format!("ws://{server}/api/v1{path}/socket").parse()?)
        .with_header("Authorization", format!("Bearer {token}"));
    let config = WebSocketConfig::default().read_buffer_size(8192);
    Ok(tokio_tungstenite::connect_async_with_config(request, Some(config), true).await?.0)
}
