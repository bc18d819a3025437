; This method needs no sorted list.
    MAC UNSORT
    ENDM

    MAC SORT
Sort    rts
    ENDM

