 rem A walker and a bat
 set kernel_options playercolors
 const _RED = $44

main
 COLUP1 = $C8
 if joy0right then gosub stride else gosub stand
 player1:
 %10100101
 %01011010
end
 drawscreen
 goto main

stand
 player0:
 %00100100 ; feet
 %00111100
 %00011000
end
 player0color:
 _RED
 _RED + 2
 $1E
end
 return

stride player0:
 %01000010
 rem %11111111
 %00111100
 %00011000
end
 return
