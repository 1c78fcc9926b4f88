#!/usr/bin/env python3
"""Accepts the answer on stdin if it is what the reference solution prints, tidily spaced."""

import os
import subprocess
import sys

reference = os.path.join(os.path.dirname(sys.argv[0]), "reference")
with open(sys.argv[1], "rb") as test:
    printed = subprocess.run([reference], stdin=test, stdout=subprocess.PIPE, check=True).stdout
tidy = b"".join(b" ".join(line.split()) + b"\n" for line in printed.rstrip().splitlines())
if sys.stdin.buffer.read() != tidy:
    print("the reference solution prints another answer", file=sys.stderr)
    sys.exit(43)
sys.exit(42)
