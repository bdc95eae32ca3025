; Claim thirds of "Take one or two", reading stated:
;   wins == (n % 3 != 0)
; Proved by induction on n: wins == (n % 3 != 0) wherever n >= 0.
; Each script below denies what its first line says, and must be unsat.
; Ints are unbounded. A player is 0 (First), 1 (Second) or 2 (a draw).

; no move leaves the domain
(set-logic QF_LIA)
; The positions that the induction covers.
(define-fun domain.1 ((n.1 Int)) Bool
  (<= 0 n.1))
(declare-const n.1 Int)
(declare-const next-n.1 Int)
(assert (domain.1 n.1))
(assert (or (and (<= 1 n.1) (= next-n.1 (+ n.1 (- 1)))) (and (<= 2 n.1) (= next-n.1 (+ n.1 (- 2))))))
(assert (not (domain.1 next-n.1)))
(check-sat)
(reset)

; play ends, since every move lowers a ranking that cannot fall for ever
(set-logic QF_LIA)
; The positions that the induction covers.
(define-fun domain.1 ((n.1 Int)) Bool
  (<= 0 n.1))
(declare-const n.1 Int)
(declare-const next-n.1 Int)
(assert (domain.1 n.1))
(assert (or (and (<= 1 n.1) (= next-n.1 (+ n.1 (- 1)))) (and (<= 2 n.1) (= next-n.1 (+ n.1 (- 2))))))
(assert (not (and (<= 0 n.1) (< next-n.1 n.1))))
(check-sat)
(reset)

; no losing position has a move to a losing one
(set-logic QF_LIA)
; The positions that the induction covers.
(define-fun domain.1 ((n.1 Int)) Bool
  (<= 0 n.1))
; What the induction shows of a position in the domain.
(define-fun wins.1 ((n.1 Int)) Bool
  (not (= (mod n.1 3) 0)))
(declare-const n.1 Int)
(assert (= (mod (+ n.1 (- 1)) 3) (ite (< (+ (mod n.1 3) 2) 3) (+ (mod n.1 3) 2) (+ (mod n.1 3) (- 1))))) ; true of all ints
(assert (= (mod (+ n.1 (- 2)) 3) (ite (< (+ (mod n.1 3) 1) 3) (+ (mod n.1 3) 1) (+ (mod n.1 3) (- 2))))) ; true of all ints
(assert (domain.1 n.1))
(assert (not (and (or (not (<= 1 n.1)) (wins.1 (+ n.1 (- 1))) (wins.1 n.1)) (or (not (<= 2 n.1)) (wins.1 (+ n.1 (- 2))) (wins.1 n.1)))))
(check-sat)
(reset)

; every winning position has a move to a losing one
(set-logic QF_LIA)
; The positions that the induction covers.
(define-fun domain.1 ((n.1 Int)) Bool
  (<= 0 n.1))
; What the induction shows of a position in the domain.
(define-fun wins.1 ((n.1 Int)) Bool
  (not (= (mod n.1 3) 0)))
(declare-const n.1 Int)
(assert (= (mod (+ n.1 (- 1)) 3) (ite (< (+ (mod n.1 3) 2) 3) (+ (mod n.1 3) 2) (+ (mod n.1 3) (- 1))))) ; true of all ints
(assert (= (mod (+ n.1 (- 2)) 3) (ite (< (+ (mod n.1 3) 1) 3) (+ (mod n.1 3) 1) (+ (mod n.1 3) (- 2))))) ; true of all ints
(assert (domain.1 n.1))
(assert (wins.1 n.1))
(assert (not (or (and (<= 1 n.1) (ite (wins.1 (+ n.1 (- 1))) (not (wins.1 n.1)) (wins.1 n.1))) (and (<= 2 n.1) (ite (wins.1 (+ n.1 (- 2))) (not (wins.1 n.1)) (wins.1 n.1))))))
(check-sat)
(reset)

; the domain holds every position that the claim asks about
(set-logic QF_LIA)
; The positions that the induction covers.
(define-fun domain.1 ((n.1 Int)) Bool
  (<= 0 n.1))
(declare-const n.2 Int)
(assert (not (or (not (<= 0 n.2)) (domain.1 n.2))))
(check-sat)
(reset)

; the claim is true in every case
(set-logic QF_LIA)
; What the induction shows of a position in the domain.
(define-fun wins.1 ((n.1 Int)) Bool
  (not (= (mod n.1 3) 0)))
(declare-const n.2 Int)
(assert (<= 0 n.2))
(assert (not (= (wins.1 n.2) (not (= (mod n.2 3) 0)))))
(check-sat)
