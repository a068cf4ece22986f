"""The socket between the `starbox` command and the running box."""
