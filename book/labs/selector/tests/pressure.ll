; In the order of the source, twenty products are made before one is used.
; expect: at most 8 live values
define i32 @all_at_once(i32 %x) {
  %s0 = add i32 %x, 1
  ; repeat
  %a$i = mul i32 %x, 1$i
  ; end
  ; repeat
  %s$next = xor i32 %s$i, %a$i
  ; end
  ret i32 %s$n
}

; Here the source is right, and it takes care not to spoil it.
; expect: at most 8 live values
define i32 @in_turn(i32 %x) {
  %s0 = add i32 %x, 1
  ; repeat
  %a$i = mul i32 %x, 1$i
  %s$next = xor i32 %a$i, %s$i
  ; end
  ret i32 %s$n
}

; Sixteen products are summed in pairs. Finish one half of the tree before starting on the other.
; expect: at most 8 live values
define i32 @tree(i32 %x) {
  %v0 = mul i32 %x, 11
  %v1 = mul i32 %x, 13
  %v2 = xor i32 %v0, %v1
  %v3 = mul i32 %x, 17
  %v4 = mul i32 %x, 19
  %v5 = xor i32 %v3, %v4
  %v6 = add i32 %v2, %v5
  %v7 = mul i32 %x, 25
  %v8 = mul i32 %x, 27
  %v9 = xor i32 %v7, %v8
  %v10 = mul i32 %x, 31
  %v11 = mul i32 %x, 33
  %v12 = xor i32 %v10, %v11
  %v13 = add i32 %v9, %v12
  %v14 = xor i32 %v6, %v13
  %v15 = mul i32 %x, 41
  %v16 = mul i32 %x, 43
  %v17 = xor i32 %v15, %v16
  %v18 = mul i32 %x, 47
  %v19 = mul i32 %x, 49
  %v20 = xor i32 %v18, %v19
  %v21 = add i32 %v17, %v20
  %v22 = mul i32 %x, 55
  %v23 = mul i32 %x, 57
  %v24 = xor i32 %v22, %v23
  %v25 = mul i32 %x, 61
  %v26 = mul i32 %x, 63
  %v27 = xor i32 %v25, %v26
  %v28 = add i32 %v24, %v27
  %v29 = xor i32 %v21, %v28
  %v30 = add i32 %v14, %v29
  ret i32 %v30
}
