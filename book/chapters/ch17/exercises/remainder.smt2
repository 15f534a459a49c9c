; Is there an x for which x % 4 is not x & 3?
(declare-const x (_ BitVec 32))
(define-fun same () Bool (= (bvsrem x #x00000004) (bvand x #x00000003)))
(check-sat-assuming ((not same)))

; Is there one whose low two bits are zero?
(define-fun multiple () Bool (= ((_ extract 1 0) x) #b00))
(check-sat-assuming ((not same) multiple))

; Is there a negative x for which they agree, and which is no multiple of 4?
(define-fun negative () Bool (bvslt x #x00000000))
(check-sat-assuming (same negative (not multiple)))
