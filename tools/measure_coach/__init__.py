"""Measures the coach: python -m tools.measure_coach"""
