typedef unsigned long long Wide;

Wide whole(unsigned, unsigned), shortLeft(unsigned, Wide), shortRight(Wide, unsigned);
Wide byConstant(Wide);

int main(void) {
  unsigned word = 0xFEDCBA98;
  Wide wide = 0x123456789ABCDEF1;
  return whole(word, word - 5) != (Wide)word * (word - 5) || shortLeft(word, wide) != word * wide ||
         shortRight(wide, word) != wide * word || byConstant(wide) != wide * 12884901893;
}
