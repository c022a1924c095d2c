  .attribute arch, "rv32im"

  .section .text, "ax", %progbits
  .globl total
  .type total, %function
  .balign 4
total:
  bge zero, a1, .LB0
  slli t0, a1, 1
  add t1, a0, t0
  mv t0, zero
  mv a1, zero
.LB1:
  lh t2, 0(a0)
  bge t2, a2, .LB2
  srai t3, t2, 31
  j .LB3
.LB0:
  mv t0, zero
  mv a1, zero
  mv a0, t0
  ret
.LB2:
  mv t2, zero
  mv t3, zero
.LB3:
  add t0, t2, t0
  add t3, t3, a1
  sltu t2, t0, t2
  add a1, t3, t2
  addi a0, a0, 2
  bne a0, t1, .LB1
  mv a0, t0
  ret
  .size total, . - total
  .section .note.GNU-stack, "", %progbits
