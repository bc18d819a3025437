; This scene has no large sprite.
HAS_LARGE   = 0
MAX_OBJECTS = 22

    MAC IF_BESIDE
    ENDM

    MAC IF_CONTESTED
    ENDM

