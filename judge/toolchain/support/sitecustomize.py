"""Runs before the program, and allows recursion a million deep."""
import sys

sys.setrecursionlimit(1100000)
