"""Yut Nori: five games, their computer players and their screens."""
