## Machine code: liveness, register allocation, frames and printing.
