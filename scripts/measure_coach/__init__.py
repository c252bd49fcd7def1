"""Measures the coach: python -m scripts.measure_coach"""
