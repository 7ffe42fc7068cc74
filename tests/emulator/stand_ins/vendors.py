"""One local server that follows the documented APIs of BrowserStack, Sauce Labs and Device Farm.

Behind its Appium hub is a device that only starts pages: it says hello to the app server.
"""

import base64
import io
import json
import threading
import time
import urllib.request
from email.parser import BytesParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from PIL import Image

USER, KEY = "ada", "s3cret-key"
LAUNCHER = (
    '<hierarchy><android.widget.TextView package="launcher" text="Apps" bounds="[0,0][9,9]"/>'
    "</hierarchy>"
)


class Vendor(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.uploads, self.requests, self.launches = [], [], []
        self.sessions = {}
        """When each open session was last used."""
        self.rentals = {}
        self.pings = 0
        self.idle_limit = 600
        self.refuse_sessions = False
        self.creating, self.may_create = threading.Event(), threading.Event()
        self.may_create.set()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def handle_any(self):
        self.body = self.rfile.read(int(self.headers.get("content-length", 0)))
        if target := self.headers.get("x-amz-target"):
            status, answer = 200, self.device_farm(target.split(".")[1], json.loads(self.body))
        elif "/session" in self.path:
            status, value = self.hub(self.path.partition("/session")[2].strip("/").split("/"))
            answer = {"value": value}
        else:
            status, answer = self.upload()
        data = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_DELETE = handle_any

    def upload(self):
        if self.path == "/bucket?signature=x":
            self.server.uploads.append(self.body)
            return 200, {}
        login = base64.b64decode(self.headers["authorization"].split()[1]).decode()
        if login != f"{USER}:{KEY}":
            return 401, {"error": f"Unknown login {login}"}
        head = f"content-type: {self.headers['content-type']}\r\n\r\n".encode()
        form = {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in BytesParser().parsebytes(head + self.body).get_payload()
        }
        if self.path == "/app-automate/upload":
            self.server.uploads.append(form["file"])
            return 200, {"app_url": "bs://c0ffee"}
        assert self.path == "/us-west-1/v1/storage/upload" and form["name"].endswith(b".apk")
        self.server.uploads.append(form["payload"])
        return 201, {"item": {"id": "c0ffee"}}

    def device_farm(self, operation, given):
        vendor = self.server
        if operation == "CreateUpload":
            arn = f"{given['projectArn']}/upload"
            return {"upload": {"arn": arn, "url": f"{vendor.url}/bucket?signature=x"}}
        if operation == "GetUpload":
            return {"upload": {"status": "SUCCEEDED" if vendor.uploads else "INITIALIZED"}}
        if operation == "CreateRemoteAccessSession":
            assert given["appArn"].endswith("/upload")
            arn = f"{given['deviceArn']}/{len(vendor.rentals)}"
            vendor.rentals[arn] = "PENDING"
            return {"remoteAccessSession": {"arn": arn}}
        status = vendor.rentals[given["arn"]]
        stopping = operation == "StopRemoteAccessSession"
        vendor.rentals[given["arn"]] = "COMPLETED" if stopping else "RUNNING"
        endpoints = {"remoteDriverEndpoint": f"{vendor.url}/signed-path"}
        ready = {"endpoints": endpoints} if status == "RUNNING" else {}
        return {"remoteAccessSession": {"status": status, **ready}}

    def hub(self, route):
        vendor, (session, *command) = self.server, route
        if not session:
            capabilities = json.loads(self.body)["capabilities"]["alwaysMatch"]
            vendor.requests.append(capabilities)
            vendor.creating.set()
            vendor.may_create.wait()
            if vendor.refuse_sessions:
                message = f"No device for {self.path} {capabilities}"
                return 500, {"error": "session not created", "message": message}
            session = str(id(capabilities))
            vendor.sessions[session] = time.monotonic()
            return 200, {"sessionId": session, "capabilities": capabilities}
        if time.monotonic() - vendor.sessions.pop(session, -1e9) > vendor.idle_limit:
            return 404, {"error": "invalid session id", "message": "The session has ended."}
        if self.command != "DELETE":
            vendor.sessions[session] = time.monotonic()
        return 200, self.device(command)

    def device(self, command):
        if command == ["window", "rect"]:
            self.server.pings += 1
            return {"x": 0, "y": 0, "width": 90, "height": 200}
        if command == ["source"]:
            return LAUNCHER
        if command == ["screenshot"]:
            Image.new("RGB", (90, 200), "teal").save(png := io.BytesIO(), "png")
            return base64.b64encode(png.getvalue()).decode()
        if command == ["execute", "sync"] and b"startActivity" in self.body:
            (intent,) = json.loads(self.body)["args"]
            url = urlsplit(intent["extras"][0][2])
            self.server.launches.append((intent["component"], url.hostname))
            # As through the tunnel, which ends on this machine's loopback.
            hello = urllib.request.Request(
                f"http://127.0.0.1:{url.port}{url.path}start",
                b'{"agent": ""}',
                {"Host": url.netloc},
            )
            try:
                urllib.request.urlopen(hello).close()
            except urllib.error.HTTPError as answer:
                assert answer.code == 409  # no episode yet
        return True
