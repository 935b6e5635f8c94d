"""The designer's workshop: the library, its editors, the lab and the press."""
