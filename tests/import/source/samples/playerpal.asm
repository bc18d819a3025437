;---Graphics Data from PlayerPal 2600---

Frame0
        .byte #%00100100;$44
        .byte #%00000000;--
        .byte #%01111110;$1C
        .byte #%00011000;$1C
Frame1
        .byte #%01000010;$44
        .byte #%00011000;$86
        .byte #%01111110;$1C
        .byte #%00011000;$1C
;---End Graphics Data---

;---Color Data from PlayerPal 2600---

ColorFrame0
        .byte #$44;
        .byte #$0E;
        .byte #$1C;
        .byte #$1C;
ColorFrame1
        .byte #$44;
        .byte #$86;
        .byte #$1C;
        .byte #$1C;
;---End Color Data---
