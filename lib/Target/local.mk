## The interface that every target implements.
