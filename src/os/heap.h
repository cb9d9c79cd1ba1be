#ifndef SG_OS_HEAP_H
#define SG_OS_HEAP_H

/* Gives the pages of freed memory back to the system. Loading and saving need several times what
 * play does, and on a server each player's process would keep that. */
void heap_release(void);

#endif
