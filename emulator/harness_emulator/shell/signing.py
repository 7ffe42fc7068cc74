"""Signs an APK by Android's scheme v2, so that no JDK is needed."""

import hashlib
import struct
from pathlib import Path

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, pkcs12

# Android installs only signed APKs. This key and its password are public and vouch for nothing.
KEY, PASSWORD = Path(__file__).with_name("public-test-key.p12"), "public"
_SCHEME_V2, _RSA_SHA256 = struct.pack("<I", 0x7109871A), struct.pack("<I", 0x0103)
_END_RECORD = 22
_CHUNK = 1 << 20


def signed(apk: bytes) -> bytes:
    """Takes a zip file that has no comment."""
    key, certificate, _ = pkcs12.load_key_and_certificates(KEY.read_bytes(), PASSWORD.encode())
    assert isinstance(key, rsa.RSAPrivateKey) and certificate
    (start,) = struct.unpack("<I", apk[-6:-2])
    entries, directory, end = apk[:start], apk[start:-_END_RECORD], apk[-_END_RECORD:]
    digests = _sized(_RSA_SHA256 + _sized(_digest(entries, directory, end)))
    data = _sized(digests, _sized(certificate.public_bytes(Encoding.DER)), b"")
    signature = _RSA_SHA256 + _sized(key.sign(data, padding.PKCS1v15(), hashes.SHA256()))
    public = key.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    signers = _SCHEME_V2 + _sized(_sized(_sized(data, _sized(signature), public)))
    pairs = struct.pack("<Q", len(signers)) + signers
    size = struct.pack("<Q", len(pairs) + 24)
    entries += size + pairs + size + b"APK Sig Block 42"
    return entries + directory + end[:-6] + struct.pack("<IH", len(entries), 0)


def _digest(*sections: bytes) -> bytes:
    chunks = [part[at : at + _CHUNK] for part in sections for at in range(0, len(part), _CHUNK)]
    each = b"".join(hashlib.sha256(b"\xa5" + _sized(chunk)).digest() for chunk in chunks)
    return hashlib.sha256(b"\x5a" + struct.pack("<I", len(chunks)) + each).digest()


def _sized(*parts: bytes) -> bytes:
    return b"".join(struct.pack("<I", len(part)) + part for part in parts)
