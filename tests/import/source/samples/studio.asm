Sprite1
    .byte %10000001
    .byte %00111100
    .byte %00011000

Sprite1Color
    .byte %10
    .byte %44
    .byte %1C
