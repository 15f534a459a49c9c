## Calls between Dagwood's code and the cross gcc's.
SUITES += signatures
RUNNERS += signatures

check-signatures: all
	$(if $(HAS_LLVM_19),./signatures 1-2,echo 'Skipped: the prototypes use the types of clang 19.')
