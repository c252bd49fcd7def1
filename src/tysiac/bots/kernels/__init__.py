"""The rules, beliefs, network and search, compiled with Numba. Cards are bits here."""
