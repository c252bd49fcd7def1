"""The rules, compiled. Cards are bits here, and moves are numbers."""
