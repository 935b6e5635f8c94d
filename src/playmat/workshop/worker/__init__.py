"""The process in which one errand is carried out. The server runs this package as a program."""
