// A room behind nginx with TLS, set up as docs/hosting.md says, and reached by its QR code.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { expect, PHONE, test } from "./game.js";
import { startJoin, startServer } from "./launch.js";
import { alternate, makeRoom, person, sitDown } from "./room.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function startNginx(folder, port, upstream) {
  const [certificate, key] = ["site.pem", "site.key"].map((name) => join(folder, name));
  const subject = "-subj /CN=localhost -addext subjectAltName=DNS:localhost";
  const request = `req -x509 -newkey rsa:2048 -nodes ${subject} -addext basicConstraints=CA:FALSE`;
  execFileSync("openssl", [...request.split(" "), "-out", certificate, "-keyout", key], {
    stdio: "ignore",
  });
  const manual = readFileSync(new URL("../docs/hosting.md", import.meta.url), "utf8");
  const site = manual
    .match(/```nginx\n(.*?)```/s)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("/etc/ssl/play.example.org.pem", certificate)
    .replace("/etc/ssl/play.example.org.key", key)
    .replace("/var/log/nginx", folder)
    .replace("http://127.0.0.1:7555", upstream);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const process = `daemon off; master_process off; pid ${folder}/pid; events {}`;
  writeFileSync(join(folder, "nginx.conf"), `${process} http { ${spools.join(" ")} ${site} }`);
  const nginx = spawn("nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], {
    stdio: "inherit",
  });
  return { nginx, certificate };
}

async function decode(picture) {
  const file = new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm"));
  prepareZXingModule({ overrides: { wasmBinary: readFileSync(file) } });
  const codes = await readBarcodes(picture, { formats: ["QRCode"] });
  return codes.map(({ text }) => text);
}

test("a phone scans the code and plays through TLS, and the terminal watches", async ({
  browser,
}) => {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "wuziqi-tls-")), await freePort()];
  const origin = `https://localhost:${port}`;
  const server = await startServer("debug", ["--public-url", origin]);
  const { nginx, certificate } = startNginx(folder, port, server.origin);
  let terminal;
  try {
    const [options, direct] = [{ ignoreHTTPSErrors: true }, { isIntercepted: false }];
    const ann = await person(browser, { ...options, colorScheme: "dark" }, direct);
    const bo = await person(browser, { ...options, ...PHONE }, direct);
    await expect(() => ann.page.request.get(`${origin}/health`)).toPass();
    const link = await makeRoom(ann, origin, "Ann");
    expect(link).toContain(`${origin}/rooms/`);
    await expect.poll(async () => decode(await ann.page.screenshot())).toEqual([link]);

    await sitDown(bo, link, "Bo");
    terminal = startJoin(link, ["--watch"], "", { SSL_CERT_FILE: certificate });
    await expect(ann.page.locator(".score")).toHaveText("1 watching");
    await alternate([ann, bo], "h8 h9 i8 i9 j8 j9 k8 k9 l8");
    expect((await terminal.finished).output).toContain("Black wins");
    expect((await bo.page.context().cookies()).map(({ secure }) => secure)).toEqual([true]);
  } finally {
    terminal?.stop();
    nginx.kill();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
});
