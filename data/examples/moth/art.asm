; The art of moth.asm. Every table has its bottom row first.

AMBER   = $20
YELLOW  = $10
GREY    = $00

MothUp
        .byte %00000000 ; |        |
        .byte %00101000 ; |  X X   |
        .byte %00010100 ; |   X X  |
        .byte %01111110 ; | XXXXXX |
        .byte %11111101 ; |XXXXXX X|
        .byte %01111111 ; | XXXXXXX|
        .byte %00111110 ; |  XXXXX |
        .byte %01111010 ; | XXXX X |
        .byte %11110101 ; |XXXX X X|
        .byte %11110010 ; |XXXX  X |
        .byte %11100001 ; |XXX    X|
        .byte %11000000 ; |XX      |

MothLevel
        .byte %00000000 ; |        |
        .byte %00101000 ; |  X X   |
        .byte %00010100 ; |   X X  |
        .byte %01111110 ; | XXXXXX |
        .byte %11111101 ; |XXXXXX X|
        .byte %01111111 ; | XXXXXXX|
        .byte %11111110 ; |XXXXXXX |
        .byte %11100010 ; |XXX   X |
        .byte %00000101 ; |     X X|
        .byte %00000010 ; |      X |
        .byte %00000001 ; |       X|
        .byte %00000000 ; |        |

MothDown
        .byte %11100000 ; |XXX     |
        .byte %11110000 ; |XXXX    |
        .byte %11111000 ; |XXXXX   |
        .byte %01111110 ; | XXXXXX |
        .byte %11111101 ; |XXXXXX X|
        .byte %01111111 ; | XXXXXXX|
        .byte %00011110 ; |   XXXX |
        .byte %00000010 ; |      X |
        .byte %00000101 ; |     X X|
        .byte %00000010 ; |      X |
        .byte %00000001 ; |       X|
        .byte %00000000 ; |        |

MothFolded
        .byte %00000000 ; |        |
        .byte %00010100 ; |   X X  |
        .byte %00010100 ; |   X X  |
        .byte %11111110 ; |XXXXXXX |
        .byte %11111101 ; |XXXXXX X|
        .byte %11111111 ; |XXXXXXXX|
        .byte %00111110 ; |  XXXXX |
        .byte %00000010 ; |      X |
        .byte %00000010 ; |      X |
        .byte %00000001 ; |       X|
        .byte %00000000 ; |        |
        .byte %00000000 ; |        |

MothColors
        .byte $64, $66, $68, $2A, $2C, $2E, $2C, $6C, $6A, $68, $66, $64

Lamp
        .byte %01111110 ; | XXXXXX |
        .byte %11111111 ; |XXXXXXXX|
        .byte %10011001 ; |X  XX  X|
        .byte %10111101 ; |X XXXX X|
        .byte %10111101 ; |X XXXX X|
        .byte %10011001 ; |X  XX  X|
        .byte %10001001 ; |X   X  X|
        .byte %10000001 ; |X      X|
        .byte %11111111 ; |XXXXXXXX|
        .byte %01111110 ; | XXXXXX |
        .byte %00100100 ; |  X  X  |
        .byte %00011000 ; |   XX   |

LampBright
        .byte %01111110 ; | XXXXXX |
        .byte %11111111 ; |XXXXXXXX|
        .byte %10011001 ; |X  XX  X|
        .byte %10111101 ; |X XXXX X|
        .byte %10111101 ; |X XXXX X|
        .byte %10111101 ; |X XXXX X|
        .byte %10011001 ; |X  XX  X|
        .byte %10010001 ; |X  X   X|
        .byte %11111111 ; |XXXXXXXX|
        .byte %01111110 ; | XXXXXX |
        .byte %00100100 ; |  X  X  |
        .byte %00011000 ; |   XX   |

LampColors
        .byte GREY+6, GREY+8, AMBER+8, AMBER+10, YELLOW+12, YELLOW+14
        .byte YELLOW+14, YELLOW+12, GREY+8, GREY+6, GREY+6, GREY+8

; The left half of the hedge, which the TIA mirrors.
Hedge0  .byte $F0, $F0, $F0, $F0, $F0, $70, $70, $20
Hedge1  .byte $FF, $FF, $FF, $FF, $BE, $1C, $1C, $08
Hedge2  .byte $FF, $FF, $FF, $DF, $8F, $86, $06, $00

HedgeColors
        .byte $C0, $C2, $C2, $C4, $C4, $C6, $C6, $C8
