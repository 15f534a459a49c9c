int weight(void) { return 10; }
