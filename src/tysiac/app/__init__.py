"""All that a player can do. A host hands it the ports, and passes requests and commands on."""
