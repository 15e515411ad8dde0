"""The steps behind the commands of build.py."""
