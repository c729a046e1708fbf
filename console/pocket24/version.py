"""The version's one source. The package's metadata and the release's file names come from here."""

VERSION = "2.0.0"
