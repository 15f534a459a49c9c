## Calls between Dagwood's code and the cross gcc's.
SUITES += signatures
RUNNERS += signatures

check-signatures: all
	./signatures 1-2
