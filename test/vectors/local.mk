## Every intrinsic of SSE and SSE2, and generated IR that is rich in vectors.
SUITES += vectors
RUNNERS += intrinsics

check-vectors: all
	./intrinsics $(STRICT)
	./modules --vectors 1-4
