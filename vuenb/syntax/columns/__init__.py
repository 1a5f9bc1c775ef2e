"""Gathers the tables' rows as packed columns."""
