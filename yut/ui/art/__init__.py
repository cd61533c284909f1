"""Illustrations. Each is the inner markup of an SVG whose viewBox is `0 0 64 64`, with no ids."""
