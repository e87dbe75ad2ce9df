// Removes the macros of `begin.s`.
.irp name, vectors, forget_vectors, save_vectors, restore_vectors
.purgem \name
.endr
