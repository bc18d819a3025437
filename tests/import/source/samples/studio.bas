 sprite1:
 %10000001
 %00111100
 %00011000
end

 sprite1color:
 $10
 $44
 $1C
end
