"""The race to Megatron: spin, move, battle six enemies, and face Megatron at the tower."""
