"""Sentences that say what a step did, and why."""
