"""Tables that wait for guests: invitations, seats and who is away."""
