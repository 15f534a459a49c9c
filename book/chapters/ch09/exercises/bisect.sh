# Usage: sh bisect.sh FILE.c, for a program that exits with 0 when it is compiled correctly.
file=$1
works() { dagwood-cc -O2 -mllvm -rule-limit="$1" "$file" --run; }
report() { dagwood-cc -O2 -mllvm "$1" -S "$file" -o /dev/null 2>&1; }

good=0
bad=$(report -stats | awk '/optional-firings/ { print $1 }')
works "$good" || { echo "It fails with no optional firing."; exit; }
works "$bad" && { echo "It works with every firing."; exit; }

while [ $((bad - good)) -gt 1 ]; do
  middle=$(((good + bad) / 2))
  if works $middle; then good=$middle; else bad=$middle; fi
done
report -trace-rules | grep "^#$bad "
