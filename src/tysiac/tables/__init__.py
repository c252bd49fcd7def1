"""Running games: seats, computer turns and what each seat is told. Knows no HTTP."""
