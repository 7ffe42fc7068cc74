"""`--device aws`: remote access sessions on AWS Device Farm."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from urllib.parse import urlsplit

import boto3
import requests
from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from harness.errors import DeviceError, UsageError
from harness_emulator.clouds.base import Capabilities, Cloud
from harness_emulator.credentials import from_environment
from harness_emulator.packages import Apk

REGION = "us-west-2"  # the only one that has the service
POLL = 5.0
TIMEOUT = 900.0


class DeviceFarm(Cloud):
    name = "AWS Device Farm"
    session_limit = 150 * 60

    def __init__(self) -> None:
        self._project, self._device = from_environment(
            "aws", "DEVICEFARM_PROJECT_ARN", "DEVICEFARM_DEVICE_ARN"
        )
        with _faults():
            self._farm = boto3.client("devicefarm", region_name=REGION)
        self.secrets: list[str] = []

    def upload(self, apk: Apk) -> str:
        with _faults():
            upload = self._farm.create_upload(
                projectArn=self._project, name=apk.path.name, type="ANDROID_APP"
            )["upload"]
            requests.put(upload["url"], data=apk.path.read_bytes(), timeout=120).raise_for_status()
            _wait(
                "upload",
                lambda: self._farm.get_upload(arn=upload["arn"])["upload"],
                "SUCCEEDED",
                threading.Event(),
            )
        return str(upload["arn"])

    def tunnel(self, port: int) -> AbstractContextManager[str]:
        raise self._no_route("It offers no tunnel, so pass")

    @contextmanager
    def rent(
        self, app: str, wanted: Capabilities, cancelled: threading.Event
    ) -> Iterator[tuple[str, Capabilities]]:
        with _faults():
            arn = self._farm.create_remote_access_session(
                projectArn=self._project, deviceArn=self._device, appArn=app, name="Usual"
            )["remoteAccessSession"]["arn"]
        try:
            with _faults():
                session = _wait(
                    "session",
                    lambda: self._farm.get_remote_access_session(arn=arn)["remoteAccessSession"],
                    "RUNNING",
                    cancelled,
                )
            endpoint = session["endpoints"]["remoteDriverEndpoint"]
            self.secrets.append(urlsplit(endpoint).path.strip("/"))  # the URL is the credential
            yield endpoint, wanted
        finally:
            try:
                self._farm.stop_remote_access_session(arn=arn)
            except (BotoCoreError, ClientError) as error:
                logging.getLogger(__name__).warning(
                    "Could not stop %s (%s). If it still runs, stop it in AWS's console.",
                    arn,
                    error,
                )


def _wait(what: str, look: Callable[[], Any], goal: str, cancelled: threading.Event) -> Any:
    deadline = time.monotonic() + TIMEOUT
    while (found := look())["status"] != goal:
        over = found["status"] in ("FAILED", "STOPPING", "COMPLETED")
        if over or time.monotonic() > deadline or cancelled.wait(POLL):
            why = found.get("message") or found.get("metadata") or "Try again, or another device."
            raise DeviceError(f"Device Farm's {what} got no further than {found['status']}. {why}")
    return found


@contextmanager
def _faults() -> Iterator[None]:
    try:
        yield
    except NoCredentialsError:
        raise UsageError(
            "--device aws needs credentials: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, "
            "or AWS_PROFILE."
        ) from None
    except (BotoCoreError, ClientError) as error:
        raise DeviceError(f"AWS Device Farm failed: {error}") from None
    except requests.RequestException as error:  # its text would quote the signed URL
        raise DeviceError(f"The upload to AWS failed: {type(error).__name__}.") from None
