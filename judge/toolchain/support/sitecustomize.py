"""Runs before the program, and allows recursion a million deep."""
import sys

# A call through a decorator counts twice.
sys.setrecursionlimit(2200000)
