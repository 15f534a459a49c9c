; The same question, if the sign bit of x is zero.
(declare-const x (_ BitVec 32))
(assert (= ((_ extract 31 31) x) #b0))
(assert (not (= (bvsdiv x #x00000004) (bvashr x #x00000002))))
(check-sat)
