"""The hotbag playground and command line. The arithmetic is all in `encoders`."""
