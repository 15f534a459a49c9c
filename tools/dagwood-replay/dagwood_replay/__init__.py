"""Replays the improvements and the bugs of LLVM's code generator, one episode at a time."""
