"""The printed aids of Advanced Quickfire, a file each."""
