unsigned ones32(unsigned);
unsigned char ones8(unsigned); // What is above the byte must not be counted.
unsigned long long ones64(unsigned long long);

int main(void) {
  return ones32(0) != 0 || ones32(0xF0000001) != 5 || ones8(0xFFFFFF81) != 2 ||
         ones64(0xFF00000000000007) != 11;
}
