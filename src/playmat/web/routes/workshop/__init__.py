"""The workshop's routes: the library, its editors, the lab and printing."""
