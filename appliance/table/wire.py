"""Views as JSON."""

from msgspec import Raw, json

# A label is a `Line`, which goes on the wire as its text.
encode = json.Encoder(enc_hook=str).encode
split_fields = json.Decoder(dict[str, Raw]).decode  # the value of each stays as JSON
