"""Times the commands, the library and the environment beside the last release's."""
