"""Measures the coach's explanations: how many have a lesson, are true, and are borne out."""
