; Is there an x for which x / 4 is not x >> 2?
(declare-const x (_ BitVec 32))
(define-fun old () (_ BitVec 32) (bvsdiv x #x00000004))
(define-fun new () (_ BitVec 32) (bvashr x #x00000002))
(assert (not (= old new)))
(check-sat)
(get-value (x old new))
