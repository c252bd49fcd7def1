"""Fitting a model of one seat to the choices that it was seen to make."""
