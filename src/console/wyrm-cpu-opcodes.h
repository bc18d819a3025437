/* All 256 opcodes, each with its operation and addressing mode. The letter is how it uses the bus:
 *
 *   R  reads its operand      M  reads, modifies and writes it    B  branches
 *   W  writes its operand     A  modifies the accumulator         J  jumps      I  has no operand
 *
 * Undocumented opcodes have dasm's names; ign is a nop that reads.
 */
#pragma once

/* clang-format off */
#define WYRM_CPU_OPCODES(R, W, M, A, B, J, I) \
  I (0x00, brk, imp)  R (0x01, ora, izx)  I (0x02, jam, imp)  M (0x03, slo, izx)  \
  R (0x04, ign, zp)   R (0x05, ora, zp)   M (0x06, asl, zp)   M (0x07, slo, zp)   \
  I (0x08, php, imp)  R (0x09, ora, imm)  A (0x0A, asl, imp)  R (0x0B, anc, imm)  \
  R (0x0C, ign, abs)  R (0x0D, ora, abs)  M (0x0E, asl, abs)  M (0x0F, slo, abs)  \
  B (0x10, bpl, imm)  R (0x11, ora, izy)  I (0x12, jam, imp)  M (0x13, slo, izy)  \
  R (0x14, ign, zpx)  R (0x15, ora, zpx)  M (0x16, asl, zpx)  M (0x17, slo, zpx)  \
  I (0x18, clc, imp)  R (0x19, ora, aby)  I (0x1A, nop, imp)  M (0x1B, slo, aby)  \
  R (0x1C, ign, abx)  R (0x1D, ora, abx)  M (0x1E, asl, abx)  M (0x1F, slo, abx)  \
  J (0x20, jsr, zp)   R (0x21, and, izx)  I (0x22, jam, imp)  M (0x23, rla, izx)  \
  R (0x24, bit, zp)   R (0x25, and, zp)   M (0x26, rol, zp)   M (0x27, rla, zp)   \
  I (0x28, plp, imp)  R (0x29, and, imm)  A (0x2A, rol, imp)  R (0x2B, anc, imm)  \
  R (0x2C, bit, abs)  R (0x2D, and, abs)  M (0x2E, rol, abs)  M (0x2F, rla, abs)  \
  B (0x30, bmi, imm)  R (0x31, and, izy)  I (0x32, jam, imp)  M (0x33, rla, izy)  \
  R (0x34, ign, zpx)  R (0x35, and, zpx)  M (0x36, rol, zpx)  M (0x37, rla, zpx)  \
  I (0x38, sec, imp)  R (0x39, and, aby)  I (0x3A, nop, imp)  M (0x3B, rla, aby)  \
  R (0x3C, ign, abx)  R (0x3D, and, abx)  M (0x3E, rol, abx)  M (0x3F, rla, abx)  \
  I (0x40, rti, imp)  R (0x41, eor, izx)  I (0x42, jam, imp)  M (0x43, sre, izx)  \
  R (0x44, ign, zp)   R (0x45, eor, zp)   M (0x46, lsr, zp)   M (0x47, sre, zp)   \
  I (0x48, pha, imp)  R (0x49, eor, imm)  A (0x4A, lsr, imp)  R (0x4B, asr, imm)  \
  J (0x4C, jmp, abs)  R (0x4D, eor, abs)  M (0x4E, lsr, abs)  M (0x4F, sre, abs)  \
  B (0x50, bvc, imm)  R (0x51, eor, izy)  I (0x52, jam, imp)  M (0x53, sre, izy)  \
  R (0x54, ign, zpx)  R (0x55, eor, zpx)  M (0x56, lsr, zpx)  M (0x57, sre, zpx)  \
  I (0x58, cli, imp)  R (0x59, eor, aby)  I (0x5A, nop, imp)  M (0x5B, sre, aby)  \
  R (0x5C, ign, abx)  R (0x5D, eor, abx)  M (0x5E, lsr, abx)  M (0x5F, sre, abx)  \
  I (0x60, rts, imp)  R (0x61, adc, izx)  I (0x62, jam, imp)  M (0x63, rra, izx)  \
  R (0x64, ign, zp)   R (0x65, adc, zp)   M (0x66, ror, zp)   M (0x67, rra, zp)   \
  I (0x68, pla, imp)  R (0x69, adc, imm)  A (0x6A, ror, imp)  R (0x6B, arr, imm)  \
  J (0x6C, jmp, ind)  R (0x6D, adc, abs)  M (0x6E, ror, abs)  M (0x6F, rra, abs)  \
  B (0x70, bvs, imm)  R (0x71, adc, izy)  I (0x72, jam, imp)  M (0x73, rra, izy)  \
  R (0x74, ign, zpx)  R (0x75, adc, zpx)  M (0x76, ror, zpx)  M (0x77, rra, zpx)  \
  I (0x78, sei, imp)  R (0x79, adc, aby)  I (0x7A, nop, imp)  M (0x7B, rra, aby)  \
  R (0x7C, ign, abx)  R (0x7D, adc, abx)  M (0x7E, ror, abx)  M (0x7F, rra, abx)  \
  R (0x80, ign, imm)  W (0x81, sta, izx)  R (0x82, ign, imm)  W (0x83, sax, izx)  \
  W (0x84, sty, zp)   W (0x85, sta, zp)   W (0x86, stx, zp)   W (0x87, sax, zp)   \
  I (0x88, dey, imp)  R (0x89, ign, imm)  I (0x8A, txa, imp)  R (0x8B, ane, imm)  \
  W (0x8C, sty, abs)  W (0x8D, sta, abs)  W (0x8E, stx, abs)  W (0x8F, sax, abs)  \
  B (0x90, bcc, imm)  W (0x91, sta, izy)  I (0x92, jam, imp)  W (0x93, sha, izy)  \
  W (0x94, sty, zpx)  W (0x95, sta, zpx)  W (0x96, stx, zpy)  W (0x97, sax, zpy)  \
  I (0x98, tya, imp)  W (0x99, sta, aby)  I (0x9A, txs, imp)  W (0x9B, shs, aby)  \
  W (0x9C, shy, abx)  W (0x9D, sta, abx)  W (0x9E, shx, aby)  W (0x9F, sha, aby)  \
  R (0xA0, ldy, imm)  R (0xA1, lda, izx)  R (0xA2, ldx, imm)  R (0xA3, lax, izx)  \
  R (0xA4, ldy, zp)   R (0xA5, lda, zp)   R (0xA6, ldx, zp)   R (0xA7, lax, zp)   \
  I (0xA8, tay, imp)  R (0xA9, lda, imm)  I (0xAA, tax, imp)  R (0xAB, lxa, imm)  \
  R (0xAC, ldy, abs)  R (0xAD, lda, abs)  R (0xAE, ldx, abs)  R (0xAF, lax, abs)  \
  B (0xB0, bcs, imm)  R (0xB1, lda, izy)  I (0xB2, jam, imp)  R (0xB3, lax, izy)  \
  R (0xB4, ldy, zpx)  R (0xB5, lda, zpx)  R (0xB6, ldx, zpy)  R (0xB7, lax, zpy)  \
  I (0xB8, clv, imp)  R (0xB9, lda, aby)  I (0xBA, tsx, imp)  R (0xBB, las, aby)  \
  R (0xBC, ldy, abx)  R (0xBD, lda, abx)  R (0xBE, ldx, aby)  R (0xBF, lax, aby)  \
  R (0xC0, cpy, imm)  R (0xC1, cmp, izx)  R (0xC2, ign, imm)  M (0xC3, dcp, izx)  \
  R (0xC4, cpy, zp)   R (0xC5, cmp, zp)   M (0xC6, dec, zp)   M (0xC7, dcp, zp)   \
  I (0xC8, iny, imp)  R (0xC9, cmp, imm)  I (0xCA, dex, imp)  R (0xCB, sbx, imm)  \
  R (0xCC, cpy, abs)  R (0xCD, cmp, abs)  M (0xCE, dec, abs)  M (0xCF, dcp, abs)  \
  B (0xD0, bne, imm)  R (0xD1, cmp, izy)  I (0xD2, jam, imp)  M (0xD3, dcp, izy)  \
  R (0xD4, ign, zpx)  R (0xD5, cmp, zpx)  M (0xD6, dec, zpx)  M (0xD7, dcp, zpx)  \
  I (0xD8, cld, imp)  R (0xD9, cmp, aby)  I (0xDA, nop, imp)  M (0xDB, dcp, aby)  \
  R (0xDC, ign, abx)  R (0xDD, cmp, abx)  M (0xDE, dec, abx)  M (0xDF, dcp, abx)  \
  R (0xE0, cpx, imm)  R (0xE1, sbc, izx)  R (0xE2, ign, imm)  M (0xE3, isb, izx)  \
  R (0xE4, cpx, zp)   R (0xE5, sbc, zp)   M (0xE6, inc, zp)   M (0xE7, isb, zp)   \
  I (0xE8, inx, imp)  R (0xE9, sbc, imm)  I (0xEA, nop, imp)  R (0xEB, sbc, imm)  \
  R (0xEC, cpx, abs)  R (0xED, sbc, abs)  M (0xEE, inc, abs)  M (0xEF, isb, abs)  \
  B (0xF0, beq, imm)  R (0xF1, sbc, izy)  I (0xF2, jam, imp)  M (0xF3, isb, izy)  \
  R (0xF4, ign, zpx)  R (0xF5, sbc, zpx)  M (0xF6, inc, zpx)  M (0xF7, isb, zpx)  \
  I (0xF8, sed, imp)  R (0xF9, sbc, aby)  I (0xFA, nop, imp)  M (0xFB, isb, aby)  \
  R (0xFC, ign, abx)  R (0xFD, sbc, abx)  M (0xFE, inc, abx)  M (0xFF, isb, abx)
/* clang-format on */
