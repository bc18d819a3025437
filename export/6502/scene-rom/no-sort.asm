; This method needs no sorted list.
    MAC UNSORT
    ENDM

    MAC UNSORT_ONE
    ENDM

    MAC SORT
Sort    rts
    ENDM

