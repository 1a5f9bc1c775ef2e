"""The notebooks that `vuenb lab` copies out. They are installed as `vuenb.notebooks`."""
