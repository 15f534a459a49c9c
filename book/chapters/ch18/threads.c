extern _Thread_local int theirs;
static _Thread_local int ours;

int *their_address(void) { return &theirs; }
int *our_address(void) { return &ours; }
