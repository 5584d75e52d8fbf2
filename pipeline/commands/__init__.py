"""What each command does. pipeline/cli.py only reads the arguments."""
