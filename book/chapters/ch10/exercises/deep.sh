# Usage: bash deep.sh N. Writes a function with N operations and then a mask.
names=(a b c) operations=(or xor)
echo 'define i32 @deep(i8 zeroext %a8, i8 zeroext %b8, i8 zeroext %c8) {'
for name in a b c; do echo "  %$name = zext i8 %${name}8 to i32"; done
last=a
for ((i = 1; i <= $1; i++)); do
  echo "  %v$i = ${operations[i % 2]} i32 %$last, %${names[i % 3]}"
  last=v$i
done
echo "  %r = and i32 %$last, 255"
echo '  ret i32 %r'
echo '}'
