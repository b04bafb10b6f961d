"""From characters to tokens. Everything here takes plain values, not `Settings`."""
