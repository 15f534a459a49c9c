## Views of the compiler at work.
