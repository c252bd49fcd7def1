"""What is stored or shared for good. A field keeps its meaning, and a new one has a default."""
